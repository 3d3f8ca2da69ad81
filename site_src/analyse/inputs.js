// The ways in: a chosen or dropped file, pasted cells, an example, or a dataset of the library.

import { fetchFile, loadJson } from "../assets/js/requests.js";

const ofFiles = (files) => ({ title: files.map((file) => file.name).join(", "), files });

const ofCells = (text) => ({ title: "Pasted cells", files: [new File([text], "pasted.csv")] });

async function ofExample(name) {
  return ofFiles([new File([await fetchFile(`analyse/examples/${name}`)], name)]);
}

async function ofDataset(id, method) {
  const datasets = await loadJson(`analyse/datasets/${id.split("/")[0]}.json`);
  if (!Object.hasOwn(datasets, id)) throw new Error(`This site does not serve the data of ${id}.`);
  const dataset = datasets[id];
  const files = dataset.files.map(
    async ([name, address]) => new File([await fetchFile(address)], name),
  );
  return { title: dataset.title, files: await Promise.all(files), dataset, method };
}

/** Calls `open` with a function that loads the source, whenever the visitor gives one. */
export function listenForInput(root, part, open) {
  part("file").onchange = ({ target }) => {
    const files = [...target.files];
    target.value = ""; // So that a file can be chosen again once it has been mended.
    if (files.length) open(() => ofFiles(files));
  };
  part("paste").onsubmit = (event) => {
    event.preventDefault();
    open(() => ofCells(part("cells").value));
  };
  part("cells").oninput = ({ inputType }) =>
    inputType === "insertFromPaste" && part("paste").requestSubmit();
  for (const button of root.querySelectorAll("[data-example]")) {
    button.onclick = () => open(() => ofExample(button.dataset.example));
  }

  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (target.closest?.("input, textarea")) return;
    // A spreadsheet copies a picture of the cells along with their text.
    const [text, files] = [clipboardData.getData("text/plain"), [...clipboardData.files]];
    if (files.length && !/[\t\n]/.test(text)) open(() => ofFiles(files));
    else if (text.trim()) open(() => ofCells((part("cells").value = text)));
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      root.classList.toggle("dragging", type === "dragover");
      const files = [...event.dataTransfer.files];
      if (type === "drop" && files.length) open(() => ofFiles(files));
    });
  }

  const asked = new URLSearchParams(location.search);
  if (asked.get("dataset")) open(() => ofDataset(asked.get("dataset"), asked.get("method")));
}
