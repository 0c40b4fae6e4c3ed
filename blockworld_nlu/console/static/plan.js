// What is drawn over the table: ghosts and arrows, the heat map, and the blocks that words mean.

import { captionScale } from "./camera.js";
import { byId, svg } from "./dom.js";
import { drawMoves } from "./ghosts.js";
import { drawHeat } from "./heat.js";
import { numberedLinks } from "./mentions.js";
import { BLOCK, translate } from "./projection.js";
import { drawRing } from "./shapes.js";
import { findBlock, shownAnswer, shownScene, state, watch } from "./store.js";
import { bringForward, projection, showsOnlyFront } from "./table.js";

/** The badge is on the left, unless a ghost of `moves` is there. */
function drawMention(block, view, kind, sign, moves = []) {
  const [scale, at] = [captionScale(), view.topOf(block.position)];
  const offsets = moves.map((move) =>
    view.topOf(move.position).map((part, axis) => part - at[axis]),
  );
  const side = offsets.some(([x, y]) => x < -BLOCK / 2 && Math.hypot(x, y) < 1.7 * BLOCK) ? 1 : -1;
  const onlyFront = showsOnlyFront(block.id);
  const y = onlyFront ? (view.depth + view.rise) / 2 : -view.depth / 2 - 6 * scale;
  const transform = `translate(${side * (BLOCK / 2 + (onlyFront ? 16 : 6) * scale)} ${y}) scale(${scale})`;
  const badge =
    sign &&
    svg(
      "g",
      { class: `badge ${kind}`, transform },
      svg("circle", { r: 19 }),
      svg("text", {}, sign),
    );
  return svg("g", { transform: translate(at) }, drawRing(block, view, kind, onlyFront), badge);
}

/** The moves that are still to be made or confirmed. */
function movesOf(answer) {
  if (!answer.state) return answer.moves.length ? answer.moves : (answer.proposal ?? []);
  return answer.moves.slice(answer.moves_made);
}

function drawAnswer(answer, scene, view) {
  const [moves, offer, kind] = [
    movesOf(answer),
    answer.alternative ?? [],
    answer.state ?? answer.status,
  ];
  const { spots, shares } = drawHeat(answer.places ?? [], moves, view);
  const marks = new Map(
    numberedLinks(answer)
      .reverse()
      .map((link) => [link.block, [link.role, `${link.number}`]]),
  );
  if (answer.asks === "which")
    for (const id of answer.choices ?? []) marks.set(id, ["choice", "?"]);
  const mentions = [...marks].flatMap(([id, [role, sign]]) => {
    const block = findBlock(scene, id);
    return block ? drawMention(block, view, role, sign, [...moves, ...offer]) : [];
  });
  const note = { refused: "✕ refused", unsure: "? unsure" }[kind] ?? (state.example && "predicted");
  // Until "which" or "where" is answered, any move is a guess that nothing would carry out.
  const isGuess = !state.example && ["which", "where"].includes(answer.asks);
  const endsAlike =
    offer.length && String(offer.at(-1).position) === String(moves.at(-1)?.position);
  const ghosts = isGuess
    ? []
    : [drawMoves(endsAlike ? [] : moves, kind, note), drawMoves(offer, "unsure", "instead?")];
  const involved = [...marks.keys(), ...[...moves, ...offer].map((move) => move.block)];
  return { spots, involved, over: [...ghosts, ...mentions, ...shares] };
}

function redraw() {
  const [scene, answer] = [shownScene(), shownAnswer()];
  if (!scene) return;
  const view = projection();
  const isOver = answer?.is_final && answer.number !== state.question;
  const {
    spots = [],
    involved = [],
    over = [],
  } = answer && !isOver ? drawAnswer(answer, scene, view) : {};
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

watch(
  ["scene", "lesson", "flat", "text", "preview", "history", "question", "selected", "example"],
  redraw,
);
