// Which part of the drawing is in view.

import { byId } from "./dom.js";
import { state, update } from "./store.js";

const MOST_ZOOM = 20;
const table = byId("table");
let whole = { left: 0, top: 0, width: 1, height: 1 };
let zoom = 1;
let shift = [0, 0];

function apply() {
  const sizes = [whole.width, whole.height];
  shift = shift.map((part, axis) => {
    const most = zoom > 1 ? sizes[axis] / 2 : 0;
    return Math.max(-most, Math.min(most, part));
  });
  const [width, height] = sizes.map((size) => size / zoom);
  const left = whole.left + (whole.width - width) / 2 + shift[0];
  const top = whole.top + (whole.height - height) / 2 + shift[1];
  table.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
}

/** Show these points of the drawing. Unless `anew`, the view only grows, so it never pumps. */
export function frame(corners, anew) {
  if (anew) zoom = 1;
  else corners.push([whole.left, whole.top], [whole.left + whole.width, whole.top + whole.height]);
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  whole = { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
  apply();
}

/** How much to enlarge captions, so that a large table does not make them too small to read. */
export const captionScale = () => Math.max(1, whole.width / 1500, whole.height / 1300);

export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(table.getScreenCTM().inverse());
  return [x, y];
}

/** Bring the point `grabbed` back under the pointer. */
export function pan(grabbed, event) {
  const under = pointOf(event);
  shift = shift.map((part, axis) => part + grabbed[axis] - under[axis]);
  apply();
}

function zoomBy(factor) {
  zoom = Math.max(1, Math.min(MOST_ZOOM, zoom * factor));
  apply();
}

table.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const grabbed = pointOf(event);
    zoomBy(Math.exp(-event.deltaY / 400));
    pan(grabbed, event);
  },
  { passive: false },
);
byId("zoom-in").onclick = () => zoomBy(1.5);
byId("zoom-out").onclick = () => zoomBy(1 / 1.5);
byId("fit").onclick = () => zoomBy(0);
byId("flat").onclick = () => {
  update({ flat: !state.flat });
  byId("flat").setAttribute("aria-pressed", state.flat);
};
