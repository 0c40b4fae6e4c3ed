// What is drawn over the table: ghosts and arrows, the heat map, and the blocks that words mean.

import { captionScale } from "./camera.js";
import { byId, svg } from "./dom.js";
import { numberedLinks } from "./mentions.js";
import { BLOCK, points, translate } from "./projection.js";
import { drawBlock, drawRing } from "./shapes.js";
import { findBlock, shownAnswer, shownScene, state, watch } from "./store.js";
import { bringForward, projection, showsOnlyFront } from "./table.js";

const LEAST_CAPTIONED = 0.05;
const MOST_CAPTIONED = 3;

const caption = (text, [x, y]) =>
  svg("text", { class: "caption", x, y, "font-size": 24 * captionScale() }, text);

/** Bowed upward, and short of both ends, so that it hides neither name. */
function drawArrow(from, to) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 0.3 * BLOCK) return null;
  const [ux, uy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const bow = (ux < 0 ? -1 : 1) * (55 + 0.12 * length);
  const bend = [(from[0] + to[0]) / 2 + uy * bow, (from[1] + to[1]) / 2 - ux * bow];
  const toward = (end, along, aside = 0) => {
    const angle = Math.atan2(bend[1] - end[1], bend[0] - end[0]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [end[0] + along * cos - aside * sin, end[1] + along * sin + aside * cos];
  };
  const d = `M${toward(from, 42)}Q${bend} ${toward(to, 66)}`;
  const head = points([toward(to, 40), toward(to, 72, 16), toward(to, 72, -16)]);
  return svg("g", {}, svg("path", { class: "arrow-halo", d }), svg("path", { class: "arrow", d }),
    svg("polygon", { class: "arrow-head", points: head }));
}

/** `kind` is a state, which gives the style. `note` goes under the last ghost. */
export function drawMoves(moves, kind, note = "") {
  const [scene, view] = [shownScene(), projection()];
  const [ghosts, arrows, notes, places] = [[], [], [], new Map()];
  moves.forEach((move, index) => {
    const block = findBlock(scene, move.block);
    if (!block) return;
    const at = view.topOf(move.position);
    const [x, top] = view.topOf(block.position);
    // Two names, one over the other, cannot be read.
    const isBare = kind === "truth" || Math.hypot(at[0] - x, at[1] - top) < BLOCK / 2;
    const looks = isBare ? { shape: block.shape } : block;
    ghosts.push(svg("g", { class: "ghost", transform: translate(at) }, drawBlock({ ...looks, yaw: move.yaw }, view)));
    const start = [x, showsOnlyFront(block.id) ? top + (view.depth + view.rise) / 2 : top];
    arrows.push(drawArrow(places.get(block.id) ?? start, at));
    places.set(block.id, at);
    const words = [moves.length > 1 && `move ${index + 1}`, index === moves.length - 1 && note].filter(Boolean);
    const clearance = view.depth / 2 + 18 * captionScale();
    const y = kind === "truth" || index % 2 ? at[1] - clearance : at[1] + view.rise + clearance;
    if (words.length) notes.push(caption(words.join(": "), [at[0], y]));
  });
  return svg("g", { "data-state": kind }, ...ghosts, ...arrows, ...notes);
}

function drawMention(block, view, kind, sign) {
  const scale = captionScale();
  const onlyFront = showsOnlyFront(block.id);
  const y = onlyFront ? (view.depth + view.rise) / 2 : -view.depth / 2 - 6 * scale;
  const transform = `translate(${-BLOCK / 2 - (onlyFront ? 16 : 6) * scale} ${y}) scale(${scale})`;
  const badge = sign && svg("g", { class: `badge ${kind}`, transform }, svg("circle", { r: 19 }), svg("text", {}, sign));
  return svg("g", { transform: translate(view.topOf(block.position)) }, drawRing(block, view, kind, onlyFront), badge);
}

function drawHeat(places, moves, view) {
  const spots = places.map(({ xy, probability }) => {
    const [cx, cy] = view.toScreen(xy);
    const radius = 0.55 + 0.85 * Math.sqrt(probability);
    const opacity = 0.12 + 0.8 * Math.sqrt(probability);
    return svg("ellipse", { cx, cy, rx: radius * BLOCK, ry: radius * view.depth, opacity });
  });
  // The likeliest rivals get a figure, where it covers no ghost and no other figure.
  const taken = moves.map((move) => move.position);
  const shares = [];
  for (const { xy, probability } of [...places].sort((one, other) => other.probability - one.probability)) {
    if (probability < LEAST_CAPTIONED || shares.length === MOST_CAPTIONED) break;
    if (taken.some(([x, y]) => Math.hypot(x - xy[0], y - xy[1]) < 0.8 * view.size)) continue;
    taken.push(xy);
    shares.push(caption(`${Math.round(100 * probability)}%`, view.toScreen(xy)));
  }
  return { spots, shares };
}

/** The moves that are still to be made or confirmed. */
function movesOf(answer) {
  if (!answer.state) return answer.moves.length ? answer.moves : (answer.proposal ?? []);
  return answer.moves.slice(answer.moves_made);
}

function drawAnswer(answer, scene, view) {
  const [moves, offer, kind] = [movesOf(answer), answer.alternative ?? [], answer.state ?? answer.status];
  const { spots, shares } = drawHeat(answer.places ?? [], moves, view);
  const marks = new Map(numberedLinks(answer).reverse().map((link) => [link.block, [link.role, `${link.number}`]]));
  if (answer.asks === "which") for (const id of answer.choices ?? []) marks.set(id, ["choice", "?"]);
  const mentions = [...marks].flatMap(([id, [role, sign]]) => {
    const block = findBlock(scene, id);
    return block ? drawMention(block, view, role, sign) : [];
  });
  const note = { refused: "✕ refused", unsure: "? unsure" }[kind] ?? (state.example && "predicted");
  // Until "which" or "where" is answered, any move is a guess that nothing would carry out.
  const isGuess = !state.example && ["which", "where"].includes(answer.asks);
  const endsAlike = offer.length && String(offer.at(-1).position) === String(moves.at(-1)?.position);
  const ghosts = isGuess ? [] : [drawMoves(endsAlike ? [] : moves, kind, note), drawMoves(offer, "unsure", "instead?")];
  const involved = [...marks.keys(), ...[...moves, ...offer].map((move) => move.block)];
  return { spots, involved, over: [...shares, ...ghosts, ...mentions] };
}

function redraw() {
  const [scene, answer] = [shownScene(), shownAnswer()];
  if (!scene) return;
  const view = projection();
  const isOver = answer?.is_final && answer.number !== state.question;
  const { spots = [], involved = [], over = [] } = answer && !isOver ? drawAnswer(answer, scene, view) : {};
  bringForward(new Set(involved.filter(Boolean)));
  if (state.lesson) over.push(drawMoves(state.lesson.moves, "teaching"));
  else if (state.example?.title === state.file?.title && state.example && !state.file.edited) {
    over.unshift(drawMoves([state.example.truth], "truth", "true"));
  }
  const selected = findBlock(scene, state.selected);
  if (selected) over.push(drawMention(selected, view, "selected"));
  byId("heat").replaceChildren(...spots);
  byId("plan").replaceChildren(...over);
}

watch(["scene", "lesson", "flat", "text", "preview", "history", "question", "selected", "example"], redraw);
