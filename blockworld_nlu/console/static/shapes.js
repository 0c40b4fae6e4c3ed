// Drawing one block, around the centre of its top face.

import { paintOf } from "./colours.js";
import { svg } from "./dom.js";
import { points } from "./projection.js";

const TEXT_WIDTH = 86;
const SMALLEST_TEXT = 13;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "600 100px system-ui, sans-serif";

const emWidth = (text) => ruler.measureText(text).width / 100;

/** As large as fits, and cut short where it would be too small to read. */
function fitted(text, y, largest, fill) {
  const letters = [...text].slice(0, 24);
  while (emWidth(text) * SMALLEST_TEXT > TEXT_WIDTH) {
    letters.pop();
    text = `${letters.join("")}…`;
  }
  const size = Math.min(largest, TEXT_WIDTH / emWidth(text)).toFixed(1);
  return svg("text", { y, "font-size": size, fill }, text);
}

function inTwoLines(name) {
  const words = name.split(/\s+/);
  if (words.length < 2 || emWidth(name) < 3.6) return [name];
  const half = Math.ceil(words.length / 2);
  return [words.slice(0, half).join(" "), words.slice(half).join(" ")];
}

/** The colour is also written, for those who cannot tell it. */
function topText(name, colour, ink) {
  const lines = name ? inTwoLines(name) : inTwoLines(colour);
  const widest = Math.max(SMALLEST_TEXT, TEXT_WIDTH / Math.max(...lines.map(emWidth)));
  if (name && colour) lines.push(colour);
  const pitch = [0, 0, 30, 23][lines.length];
  const largest = lines.length > 1 ? pitch - 3 : [...lines[0]].length < 3 ? 44 : 31;
  return lines.map((line, row) => {
    const isNote = name && colour && row === lines.length - 1;
    return (
      line &&
      fitted(
        line,
        (row - (lines.length - 1) / 2) * pitch,
        isNote ? 19 : Math.min(largest, widest),
        ink,
      )
    );
  });
}

/** A `covered` block has its name on its front, since its top is hidden. */
export function drawBlock(block, projection, covered = false) {
  const paint = paintOf(block.color);
  const [name, colour] = [block.name || block.aliases?.[0] || "", block.color ?? ""];
  const top = projection.square(block.yaw);
  const base = top.map(([x, y]) => [x, y + projection.rise]);
  const face = (corners, brightness, kind = "") =>
    svg("polygon", {
      class: `face ${kind}`,
      points: points(corners),
      fill: paint(brightness).face,
    });
  const edges = [0, 1, 2, 3].map((from) => {
    const to = (from + 1) % 4;
    // 1 for the side that faces the speaker, and negative for those that are hidden.
    return { from, to, facing: (top[to][0] - top[from][0]) / 100, lean: top[to][1] - top[from][1] };
  });
  edges.sort((one, other) => one.facing - other.facing);
  const group = svg("g");
  if (block.shape === "prism") {
    // Drawn taller than it is, or it would hardly look pointed from this high.
    const apex = [0, projection.rise > 30 ? -34 : 0];
    for (const { from, to, facing, lean } of edges) {
      group.append(face([base[from], base[to], apex], 0.9 - 0.06 * facing + lean / 800));
    }
    const y = projection.rise + 20;
    if (name || colour) group.append(fitted(name || colour, y, 22, paint(0.84).ink));
    return group;
  }
  for (const { from, to, facing, lean } of edges.filter((edge) => edge.facing > 0.01)) {
    group.append(
      face([top[from], top[to], base[to], base[from]], 0.66 + 0.12 * facing + lean / 900),
    );
  }
  group.append(face(top, 1, "top"));
  if (!covered) {
    group.append(...topText(name, colour, paint(1).ink).filter(Boolean));
  } else if ((name || colour) && projection.rise > 30) {
    const { from, to, facing, lean } = edges.at(-1);
    const [x, y] = [0, 1].map((axis) => (top[from][axis] + base[to][axis]) / 2);
    const transform = `matrix(${facing} ${lean / 100} 0 1 ${x} ${y})`;
    group.append(svg("g", { transform }, fitted(name || colour, 0, 26, paint(0.78).ink)));
  }
  return group;
}

export function drawRing(block, projection, kind, onlyFront) {
  if (onlyFront) {
    const [width, height] = [kind === "selected" ? 126 : 112, projection.rise + 6];
    return svg("rect", {
      class: `ring ${kind}`,
      x: -width / 2,
      y: projection.depth / 2 - 3,
      width,
      height,
    });
  }
  const top = projection.square(block.yaw, kind === "selected" ? 1.26 : 1.12);
  // Its silhouette: the far corners of the top, and the near ones of the base.
  const corners = top.flatMap(([x, y], index) => {
    const [before, after] = [
      x > top[(index + 3) % 4][0] + 0.01,
      top[(index + 1) % 4][0] > x + 0.01,
    ];
    return [before, after].map((isNear) => [x, y + (isNear ? projection.rise : 0)]);
  });
  return svg("polygon", { class: `ring ${kind}`, points: points(corners) });
}
