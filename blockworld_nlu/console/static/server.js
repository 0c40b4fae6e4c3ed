// Talking to the server: requests go out, and the shared state comes in on a WebSocket.

import { notify } from "./dom.js";
import { update } from "./store.js";

const RETRY_MS = 1000;

// Kept for this tab alone, and out of the address bar, where a shared screen would show it.
function takeToken() {
  const given = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (given) {
    sessionStorage.setItem("token", given);
    history.replaceState(null, "", location.pathname);
  }
  return sessionStorage.getItem("token");
}

// Adding a token to an open page's address does not load it again.
window.onhashchange = () => takeToken() && location.reload();

/** Throws an Error whose message is for the user. */
export async function ask(action, body = {}) {
  const token = takeToken();
  const response = await fetch(`api/${action}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The console cannot be reached.");
  });
  if (!response.ok)
    throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.json();
}

/** Like `ask`, but it shows the error and gives null. */
export const attempt = (action, body) =>
  ask(action, body).catch((error) => {
    notify(error.message);
    return null;
  });

/** Runs `task` at once, or once more after the run under way, so that requests never pile up. */
export function oneAtATime(task) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}

export function connect() {
  const token = takeToken();
  const address = new URL("api/board", location.href).href.replace(/^http/, "ws");
  const socket = new WebSocket(address, ["blockworld", ...(token ? [token] : [])]);
  // Another kind of console may now have this port.
  let fresh = { offline: "", file: null, example: null };
  socket.onmessage = ({ data }) => {
    update({ ...fresh, ...JSON.parse(data) });
    fresh = {};
  };
  socket.onclose = async () => {
    update({ offline: "No connection to the console. Trying again…" });
    // A WebSocket never says why it was refused.
    const refusal = await ask("preview").catch((error) => error);
    if (refusal.status === 401) update({ offline: refusal.message });
    setTimeout(connect, refusal.status === 401 ? 3 * RETRY_MS : RETRY_MS);
  };
}
