// Keeps a table's column titles, and whatever has the focus, clear of the top bar.

const topBar = document.querySelector(".md-header");
const boxes = new Set();

/** A table that fits scrolls with the page. A wider one needs a box that scrolls both ways. */
const sizes = new ResizeObserver((changes) => {
  const changed = new Set(changes.map(({ target }) => target.closest(".scroll")));
  requestAnimationFrame(() => changed.forEach(fit));
});

function fit(box) {
  const table = box?.querySelector("table");
  if (!table) return;
  const fits = !box.matches(".tall") && table.offsetWidth <= box.offsetWidth + 1;
  box.classList.toggle("fits", fits);
  box.tabIndex = fits ? -1 : 0;
  box.style.setProperty("--titles", `${table.tHead?.offsetHeight ?? 0}px`);
  markMore(box);
}

/** Fades the right edge while there are more columns beyond it. */
function markMore(box) {
  const beyond = box.scrollWidth - box.clientWidth - box.scrollLeft;
  box.classList.toggle("more", !box.matches(".fits") && beyond > 2);
}

/** The titles stick to the top of their box, which may itself have slid under the top bar. */
function followTopBar() {
  const edge = Math.max(0, topBar.getBoundingClientRect().bottom);
  for (const box of boxes) {
    if (!box.isConnected) boxes.delete(box);
    const covered = box.matches(".fits") ? 0 : Math.max(0, edge - box.getBoundingClientRect().top);
    box.style.setProperty("--covered", `${covered}px`);
  }
}

addEventListener("scroll", followTopBar, { passive: true });

export function keepTitlesInSight(box) {
  boxes.add(box);
  box.addEventListener("scroll", () => markMore(box), { passive: true });
  for (const node of [box, ...box.querySelectorAll("table")]) sizes.observe(node);
}
