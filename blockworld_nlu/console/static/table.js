// The table and its blocks. Only what has changed is drawn again, since an arm sends 30 frames a second.

import { frame } from "./camera.js";
import { byId, svg } from "./dom.js";
import { BLOCK, Projection, points } from "./projection.js";
import { drawBlock } from "./shapes.js";
import { canDrag, shownScene, state, watch } from "./store.js";

const MOST_GRID_LINES = 80;
const CROWD = 30;
const layer = byId("blocks");
const drawn = new Map();
let surfaceKey = "";
let lastCommand;

export const projection = () => new Projection(shownScene().world, state.flat);

/** Whether only the block's front can be seen. */
export const showsOnlyFront = (id) => !state.flat && Boolean(drawn.get(id)?.covered);

/** On a crowded table, all but these blocks fade. With none given, none fades. */
export function bringForward(ids) {
  const fading = ids.size > 0 && drawn.size > CROWD;
  for (const [id, { element }] of drawn) element.classList.toggle("aside", fading && !ids.has(id));
}

/** One line a step, through the table's centre. */
function gridLines({ x, y }, step, view) {
  const across = ([low, high]) => {
    const count = Math.floor((high - low) / 2 / step);
    if (2 * count > MOST_GRID_LINES) return [];
    return Array.from({ length: 2 * count + 1 }, (_, at) => (low + high) / 2 + (at - count) * step);
  };
  const lines = [
    ...across(x).map((at) => [[at, y[0]], [at, y[1]]]),
    ...across(y).map((at) => [[x[0], at], [x[1], at]]),
  ];
  return lines.map((ends) => `M${points(ends.map((end) => view.toScreen(end)))}`).join("");
}

function drawSurface({ world, step }, view) {
  const top = view.outline(world.table);
  const [right, near] = [0, 1].map((axis) => Math.max(...top.map((corner) => corner[axis])));
  const size = Math.max(right, near) / 29;
  const word = (text, x, y, turn = 0) =>
    svg("text", { class: "edge", "font-size": size, transform: `translate(${x} ${y}) rotate(${turn})` }, text);
  byId("surface").replaceChildren(
    svg("polygon", { class: "table-side", points: points(top.map(([x, y]) => [x, y + view.rise / 4])) }),
    svg("polygon", { class: "table-top", points: points(top) }),
    svg("path", { class: "grid", d: gridLines(world.table, step, view) }),
    svg("polygon", { class: "table-rim", points: points(top) }),
    ...(world.keep_out ?? []).map((area) =>
      svg("polygon", { class: "keep-out", points: points(view.outline(area)) }, svg("title", {}, "Keep out"))),
    word("north", 0, -near - size),
    word("south · you", 0, near + size + view.rise / 4),
    word("left", -right - size, 0, -90),
    word("right", right + size, 0, 90),
  );
  const margin = 2.3 * size;
  frame([[-right - margin, -near - Math.max(margin, 2 * view.rise)], [right + margin, near + margin + 12]], true);
}

function isCovered({ position }, raised, size) {
  return raised.some(({ position: [x, y, z] }) =>
    Math.abs(z - position[2] - size) < size / 3 && Math.hypot(x - position[0], y - position[1]) < 0.7 * size);
}

/** With no arm to watch, a move is shown as a hop. */
function hop(element, from, to) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const peak = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 0.8 * BLOCK];
  const frames = [from, peak, to].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  element.animate(frames, { duration: 420, easing: "ease-in-out" });
}

function drawBlocks({ world, labels }, view, hopping) {
  const raised = world.blocks.filter((block) => view.levelOf(block.position) > 1);
  const present = world.blocks.map((block, index) => {
    const { id, position, yaw = 0, ...looks } = block;
    const old = drawn.get(id) ?? { element: svg("g", { "data-block": id }) };
    const covered = isCovered(block, raised, view.size);
    const key = JSON.stringify([looks, yaw.toFixed(2), covered, view.key]);
    if (key !== old.key) old.element.replaceChildren(svg("title", {}, labels[index]), drawBlock(block, view, covered));
    const at = view.topOf(position);
    if (String(at) !== String(old.at)) {
      old.element.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
      if (hopping && old.at) hop(old.element, old.at, at);
    }
    return [id, { element: old.element, key, at, covered, level: view.levelOf(position) }];
  });
  drawn.clear();
  // The lower and the farther first, so that the others paint over them.
  present.sort(([, one], [, other]) => one.level - other.level || one.at[1] - other.at[1]);
  present.forEach(([id, entry], index) => {
    drawn.set(id, entry);
    if (layer.children[index] !== entry.element) layer.insertBefore(entry.element, layer.children[index] ?? null);
  });
  while (layer.children.length > present.length) layer.lastChild.remove();

  const shadow = ({ position, yaw }) => {
    const [x, y] = view.toScreen(position.slice(0, 2));
    return `M${points(view.square(yaw, 1.04).map(([dx, dy]) => [x + dx + 5, y + dy + 4]))}Z`;
  };
  byId("shadows").setAttribute("d", world.blocks.map(shadow).join(""));
  // In whole blocks, so that a rising arm changes the view seldom.
  const reach = (part) => Math.sign(part) * Math.ceil(Math.abs(part) / BLOCK + 0.4) * BLOCK;
  frame(present.map(([, { at }]) => at.map(reach)), false);
}

watch(["scene", "history", "lesson", "flat", "robot"], () => {
  const scene = shownScene();
  const { classList } = byId("table");
  classList.toggle("movable", canDrag());
  classList.toggle("teaching", Boolean(state.lesson));
  classList.toggle("live", Boolean(state.robot && !state.lesson));
  byId("table").style.visibility = scene ? "" : "hidden";
  if (!scene) return;
  const view = projection();
  const key = JSON.stringify([view.key, scene.step, scene.world.keep_out]);
  if (key !== surfaceKey) drawSurface(scene, view);
  surfaceKey = key;
  const command = state.history.at(-1)?.number;
  drawBlocks(scene, view, !state.robot && command !== lastCommand);
  lastCommand = command;
});
