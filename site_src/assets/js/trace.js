// Redraws laid-out HTML as plain SVG shapes and text, so that no figure is drawn by two pieces of code.

const FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif";
// A larger picture is embedded, since a shape for each of its cells would take megabytes.
const MOST_CELLS_A_SIDE = 110;

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, typeof value === "number" ? Number(value.toFixed(2)) : value);
  }
  node.append(...children);
  return node;
}

/** A colour and its opacity apart, since many editors cannot read rgba(). */
function paint(name, colour, opacity = 1) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g) ?? [];
  if (!colour.startsWith("rgb") || !Number(alpha)) return { [name]: "none" };
  return { [name]: `rgb(${red},${green},${blue})`, [`${name}-opacity`]: alpha * opacity };
}

function* rectangle({ x, y, width, height }, colour, rx = 0) {
  const fill = paint("fill", colour);
  if (fill.fill !== "none" && width && height) yield shape("rect", { x, y, width, height, rx, ...fill });
}

/** WebKit's own box of a range takes in the empty end of the line before. */
function boxOf(range) {
  const parts = [...range.getClientRects()].filter((part) => part.width && part.height);
  if (!parts.length) return range.getBoundingClientRect();
  const [left, top] = ["left", "top"].map((side) => Math.min(...parts.map((part) => part[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...parts.map((part) => part[side])));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The words of a text node, gathered into the lines on which they stand. */
function linesOf(node, isTurned) {
  const lines = [];
  const range = new Range();
  for (const word of node.data.matchAll(/\S+?(?:[-–](?=\S)|(?=\s|$))/g)) {
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const { top, bottom } = boxOf(range);
    if (!lines.length || (!isTurned && (top + bottom) / 2 > boxOf(lines.at(-1)).bottom)) {
      lines.push(range.cloneRange());
    } else lines.at(-1).setEnd(node, range.endOffset);
  }
  return lines;
}

function* text(node) {
  const style = getComputedStyle(node.parentElement);
  const isTurned = style.writingMode !== "horizontal-tb";
  const size = parseFloat(style.fontSize);
  const colour = node.parentElement instanceof SVGElement ? style.fill : style.color;
  // Anchored as in the page, so that another font cannot push a name into the picture.
  const isAlone = node.parentElement.childNodes.length === 1 || style.whiteSpace === "pre";
  const anchor = (isAlone && { right: "end", center: "middle" }[style.textAlign]) || "start";
  for (const line of linesOf(node, isTurned)) {
    const box = boxOf(line);
    const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[anchor];
    const place = isTurned
      ? { transform: `translate(${box.x + box.width / 2 + 0.35 * size} ${box.bottom}) rotate(-90)` }
      : { x, y: box.y + box.height / 2 + 0.35 * size, "text-anchor": anchor };
    const font = { "font-size": size, "font-weight": style.fontWeight, ...paint("fill", colour) };
    yield shape("text", { ...place, ...font }, String(line).replace(/[\s\p{Cc}]+/gu, " "));
  }
}

/** A line, circle or path of an inner SVG, moved to the sheet's own coordinates. */
function drawn(node, style) {
  const matrix = node.getScreenCTM();
  const at = (x, y) => new DOMPoint(x, y).matrixTransform(matrix);
  const look = {
    ...paint("fill", style.fill, style.fillOpacity),
    ...paint("stroke", style.stroke, style.strokeOpacity),
    "stroke-width": parseFloat(style.strokeWidth),
  };
  const [x1, y1, x2, y2, cx, cy, r] = ["x1", "y1", "x2", "y2", "cx", "cy", "r"].map((name) => node[name]?.baseVal.value);
  if (node.matches("circle")) return shape("circle", { cx: at(cx, cy).x, cy: at(cx, cy).y, r, ...look });
  const path = node.matches("line") ? `M${x1} ${y1} ${x2} ${y2}` : node.getAttribute("d");
  const moved = (_, x, y) => [at(x, y).x, at(x, y).y].map((value) => value.toFixed(2)).join(" ");
  return shape("path", { d: path.replace(/(-?[\d.]+)[ ,](-?[\d.]+)/g, moved), ...look });
}

/** A picture of one pixel a cell, with sharp edges at any size. */
function cells(image, box) {
  const side = image.naturalWidth;
  const zoom = side > MOST_CELLS_A_SIDE ? Math.ceil(2000 / side) : 1;
  const canvas = Object.assign(document.createElement("canvas"), { width: zoom * side, height: zoom * side });
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingEnabled: false });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { x, y, width, height } = box;
  if (side > MOST_CELLS_A_SIDE) return shape("image", { x, y, width, height, href: canvas.toDataURL() });
  const { data } = context.getImageData(0, 0, side, side);
  const paths = new Map();
  for (let k = 0; k < side * side; k++) {
    const [red, green, blue, alpha] = data.subarray(4 * k, 4 * k + 4);
    const colour = `rgb(${red},${green},${blue},${alpha / 255})`;
    if (alpha) paths.set(colour, `${paths.get(colour) ?? ""}M${k % side} ${Math.floor(k / side)}h1v1h-1z`);
  }
  const frame = { transform: `translate(${x} ${y}) scale(${width / side})`, "shape-rendering": "crispEdges" };
  return shape("g", frame, ...[...paths].map(([colour, d]) => shape("path", { d, ...paint("fill", colour) })));
}

/** The key's ramp from nothing to a colour. */
function* ramp({ x, y, width, height }, colour) {
  const id = `ramp-${Math.round(x)}-${Math.round(y)}`;
  const stops = [0, 1].map((offset) => shape("stop", { offset, "stop-color": colour, "stop-opacity": offset }));
  yield shape("linearGradient", { id }, ...stops);
  yield shape("rect", { x, y, width, height, fill: `url(#${id})` });
}

/** An element's background, its rules, and the bars that its ::before and ::after draw. */
function* decoration(node, style, box) {
  yield* rectangle(box, style.backgroundColor, parseFloat(style.borderRadius) || 0);
  const fade = style.backgroundImage.match(/rgb\([^)]*\)/);
  if (fade) yield* ramp(box, fade[0]);
  for (const [side, start] of [["Top", "top"], ["Bottom", "bottom"], ["Left", "left"], ["Right", "right"]]) {
    const thick = parseFloat(style[`border${side}Width`]);
    const edge = box[start] - (start === "bottom" || start === "right" ? thick : 0);
    const rule = start === "top" || start === "bottom" ? { y: edge, height: thick } : { x: edge, width: thick };
    yield* rectangle({ ...box.toJSON(), ...rule }, style[`border${side}Color`]);
  }
  for (const part of ["::before", "::after"].map((name) => getComputedStyle(node, name))) {
    if (part.content !== '""' || part.display === "none") continue;
    const [left, top, width, height, rx] = ["left", "top", "width", "height", "borderRadius"].map((name) => parseFloat(part[name]));
    yield* rectangle({ x: box.x + left, y: box.y + top, width, height }, part.backgroundColor, rx || 0);
  }
}

function* shapesOf(node) {
  if (node instanceof Text) return yield* text(node);
  if (!(node instanceof Element) || node.matches("title")) return;
  const style = getComputedStyle(node);
  if (style.display === "none") return;
  if (node instanceof SVGGeometryElement) return yield drawn(node, style);
  const box = node.getBoundingClientRect();
  if (node instanceof HTMLImageElement) return yield cells(node, box);
  if (node instanceof HTMLElement) yield* decoration(node, style, box);
  for (const child of node.childNodes) yield* shapesOf(child);
}

/** An SVG document that looks like `root`, which must be laid out in the page. */
export function traced(root, title) {
  const { x, y, width, height } = root.getBoundingClientRect();
  const svg = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONTS });
  const group = shape("g", { transform: `translate(${-x} ${-y})` });
  for (const each of shapesOf(root)) group.append(each);
  svg.append(shape("title", {}, title), group);
  return svg;
}
