// Opening and saving world files.

import { byId, html, notify, setText } from "./dom.js";
import { attempt } from "./server.js";
import { state, update, watch } from "./store.js";

// Just past the server's limit, so that the server names it.
const MOST_BYTES_SENT = 1_000_001;

const mayDiscard = () =>
  !state.file.edited || confirm("The table has changes that are not saved. Discard them?");

async function replaceTable(action, body) {
  if (await attempt(action, body)) update({ lesson: null, selected: "" });
}

byId("open").onclick = () => byId("chosen-file").click();
byId("chosen-file").onchange = async ({ target }) => {
  const [file] = target.files;
  const bytes = file && new Uint8Array(await file.slice(0, MOST_BYTES_SENT).arrayBuffer());
  target.value = "";
  if (!file || !mayDiscard()) return;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  replaceTable("open", { name: file.name, base64 });
};
byId("reload").onclick = () => mayDiscard() && replaceTable("reload");
byId("save").onclick = async () => {
  const saved = await attempt("save");
  if (saved) notify(saved.message);
};
byId("download").onclick = async () => {
  const file = await attempt("download");
  if (!file) return;
  const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

watch(["file"], () => {
  const { title = "", edited, can_save, can_reload } = state.file ?? {};
  byId("files").hidden = !state.file;
  byId("edited").hidden = !edited || Boolean(state.example);
  byId("reload").hidden = byId("save").hidden = !can_reload;
  byId("save").disabled = !can_save;
  byId("file-title").title = title;
  setText(byId("file-title"), title.split("/").at(-1));
});
