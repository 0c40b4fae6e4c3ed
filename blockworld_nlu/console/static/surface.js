// The table itself: its top, its grid, its keep-out zones and the words at its edges.

import { frame } from "./camera.js";
import { byId, svg } from "./dom.js";
import { points } from "./projection.js";

const MOST_GRID_LINES = 80;

/** One line a step, through the table's centre. */
function gridLines({ x, y }, step, view) {
  const across = ([low, high]) => {
    const count = Math.floor((high - low) / 2 / step);
    if (2 * count > MOST_GRID_LINES) return [];
    return Array.from({ length: 2 * count + 1 }, (_, at) => (low + high) / 2 + (at - count) * step);
  };
  const lines = [
    ...across(x).map((at) => [
      [at, y[0]],
      [at, y[1]],
    ]),
    ...across(y).map((at) => [
      [x[0], at],
      [x[1], at],
    ]),
  ];
  return lines.map((ends) => `M${points(ends.map((end) => view.toScreen(end)))}`).join("");
}

export function drawSurface({ world, step }, view) {
  const top = view.outline(world.table);
  const [right, near] = [0, 1].map((axis) => Math.max(...top.map((corner) => corner[axis])));
  const size = Math.max(right, near) / 29;
  const word = (text, x, y, turn = 0) =>
    svg(
      "text",
      { class: "edge", "font-size": size, transform: `translate(${x} ${y}) rotate(${turn})` },
      text,
    );
  byId("surface").replaceChildren(
    svg("polygon", {
      class: "table-side",
      points: points(top.map(([x, y]) => [x, y + view.rise / 4])),
    }),
    svg("polygon", { class: "table-top", points: points(top) }),
    svg("path", { class: "grid", d: gridLines(world.table, step, view) }),
    svg("polygon", { class: "table-rim", points: points(top) }),
    ...(world.keep_out ?? []).map((area) =>
      svg(
        "polygon",
        { class: "keep-out", points: points(view.outline(area)) },
        svg("title", {}, "Keep out"),
      ),
    ),
    word("north", 0, -near - size),
    word("south · you", 0, near + size + view.rise / 4),
    word("left", -right - size, 0, -90),
    word("right", right + size, 0, 90),
  );
  const margin = 2.3 * size;
  frame(
    [
      [-right - margin, -near - Math.max(margin, 2 * view.rise)],
      [right + margin, near + margin + 12],
    ],
    true,
  );
}
