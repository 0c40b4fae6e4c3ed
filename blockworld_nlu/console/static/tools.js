// The bar under the table: the selected block and its details, and what the user can do next.

import { canMoveSelected, turnSelected } from "./carrying.js";
import { PALETTE } from "./colours.js";
import { byId, html, setText } from "./dom.js";
import { attempt } from "./server.js";
import { canDrag, findBlock, shownScene, state, update, watch } from "./store.js";
import { projection } from "./table.js";

const DETAILS = { name: "", color: "", shape: "cube" };
const chooser = byId("selected");
let listed = "";

function listBlocks(scene) {
  const view = scene && projection();
  const choices = (scene?.world.blocks ?? []).map(({ id, position }, index) => {
    const level = view.levelOf(position);
    return [id, scene.labels[index] + (level > 1 ? ` (level ${level})` : "")];
  });
  // Rebuilt seldom, since that closes the list under the user's hand.
  if (JSON.stringify(choices) !== listed) {
    listed = JSON.stringify(choices);
    const all = [["", `${choices.length} blocks`], ...choices];
    chooser.replaceChildren(...all.map(([value, label]) => html("option", { value }, label)));
  }
  chooser.value = findBlock(scene, state.selected)?.id ?? "";
}

function showDetails(evenWhileTyping) {
  const block = findBlock(shownScene(), state.selected);
  byId("details").disabled = !block || Boolean(state.lesson);
  for (const [name, absent] of Object.entries(DETAILS)) {
    if (evenWhileTyping || document.activeElement !== byId(name))
      byId(name).value = block?.[name] ?? absent;
  }
}

function hint() {
  if (state.drag?.landing) return state.drag.landing.message;
  if (!canDrag()) return "The table is live. To correct a reading, press Teach.";
  if (canMoveSelected())
    return `${chooser.selectedOptions[0].text}: arrow keys carry it, [ and ] turn it, Enter puts it down.`;
  return "Drag a block to move it. By keyboard: go to the table, and Space chooses a block.";
}

watch(["scene", "lesson", "selected", "robot", "drag"], (changed) => {
  listBlocks(shownScene());
  showDetails(changed.includes("selected"));
  byId("details").hidden = byId("add").hidden = state.robot !== false;
  byId("add").disabled = Boolean(state.lesson);
  byId("turn-left").disabled = byId("turn-right").disabled = !canMoveSelected();
  byId("snap").disabled = !canDrag();
  setText(byId("hint"), hint());
});

for (const name of Object.keys(DETAILS)) {
  byId(name).onchange = async () => {
    const saved = await attempt("change", {
      id: state.selected,
      changes: { [name]: byId(name).value },
    });
    if (!saved) showDetails(true);
  };
}
// Before a press selects another block, so that a name being typed goes to its own.
byId("table").addEventListener(
  "pointerdown",
  () => {
    if (byId("details").contains(document.activeElement)) document.activeElement.blur();
  },
  { capture: true },
);

chooser.onchange = () => update({ selected: chooser.value, drag: null });
byId("turn-left").onclick = () => turnSelected(1);
byId("turn-right").onclick = () => turnSelected(-1);
byId("remove").onclick = () => attempt("remove", { id: state.selected });
byId("add").onclick = async () => {
  const added = await attempt("add");
  if (!added) return;
  update({ selected: added.id });
  // The new block may not be on the page yet.
  byId("details").disabled = false;
  byId("name").focus();
};
byId("colours").append(...Object.keys(PALETTE).map((value) => html("option", { value })));
