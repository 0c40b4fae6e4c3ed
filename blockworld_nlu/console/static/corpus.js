// Browsing a corpus.

import { type } from "./command.js";
import { byId, setText } from "./dom.js";
import { attempt } from "./server.js";
import { state, update, watch } from "./store.js";

const [order, number] = [byId("order"), byId("number")];

function turnTo(place) {
  number.value = Math.max(1, Math.min(state.example.count, place));
  attempt("example", { number: number.valueAsNumber, worst: Boolean(order.value) });
}

byId("corpus").onsubmit = (event) => {
  event.preventDefault();
  turnTo(number.valueAsNumber);
};
order.onchange = () => turnTo(order.value ? 1 : state.example.number);
byId("previous").onclick = () => turnTo((number.valueAsNumber || 1) - 1);
byId("next").onclick = () => turnTo((number.valueAsNumber || 0) + 1);

watch(["ranked"], () => {
  if (state.example && !state.example.rank)
    setText(byId("score"), `Scoring: ${state.ranked} of ${state.example.count}…`);
});

watch(["example"], () => {
  const { example } = state;
  byId("corpus").hidden = !example;
  if (!example) return;
  const { count, rank, right_block, right_cell, distance } = example;
  if (!rank) order.value = "";
  number.max = count;
  number.value = order.value ? rank : example.number;
  setText(byId("count"), `of ${count}`);
  const block = right_block ? "✓ right block" : "✕ wrong block";
  setText(
    byId("score"),
    `No. ${example.number}: ${block}, ${right_cell ? "✓" : "✕"} ${distance.toFixed(2)} blocks off`,
  );
  update({ lesson: null, selected: "", preview: null });
  type(example.command);
});
