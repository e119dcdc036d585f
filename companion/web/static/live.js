// Keeps the page in step with the game, whoever moves it on, and moves between views without loading afresh.
const SILENCE = 12000; // Milliseconds without a heartbeat, after which the stream counts as dead.

const READING_TIME = 2000; // Milliseconds for which a complaint outlives any new reply.

const byId = (id) => document.getElementById(id);

// Fields that hold something of the player's which has not been taken yet. Drawing leaves them alone.
export const unsent = new WeakSet();
document.addEventListener("input", ({ target }) => unsent.add(target));

let complainedAt = 0;
export function complain(reason) {
  complainedAt = Date.now();
  for (const place of document.querySelectorAll(".trouble")) Object.assign(place, { textContent: reason, hidden: !reason });
}

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !(old.dataset && "kept" in old.dataset && fresh.dataset && "kept" in fresh.dataset),
  beforeAttributeUpdated(name, node) {
    if (name === "open") return false;
    return !(["value", "checked", "selected"].includes(name) && unsent.has(node.closest("select") ?? node));
  },
};

function showSheet() {
  const sheet = byId("sheet");
  if (!sheet?.showModal || sheet.isShown) return; // An old browser keeps the plain open one.
  sheet.close();
  sheet.showModal();
  sheet.isShown = true;
  sheet.addEventListener("cancel", (event) => {
    event.preventDefault();
    byId("close").click();
  });
}

// It goes back to what was drawn.
export function clear(form) {
  for (const field of form.elements) unsent.delete(field);
  form.reset();
}

function leaveSheet() {
  history.replaceState(null, "", byId("close")?.getAttribute("href") ?? "/");
  return redraw();
}

// A long reply scrolls, and says so.
function showMore() {
  for (const part of document.querySelectorAll(".said")) {
    part.classList.toggle("more", part.scrollHeight - part.scrollTop - part.clientHeight > 8);
  }
}

async function redraw() {
  const address = location.href;
  const response = await fetch(address);
  if (response.redirected) return location.assign(response.url);
  if (response.status === 404 && address === location.href) { // The sheet's piece has left the game.
    return leaveSheet();
  }
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (address !== location.href) return;
  if (!response.ok) return complain(`This view could not be drawn. ${fresh.querySelector(".refused")?.textContent ?? ""}`);
  if (fresh.getElementById("header").dataset.game !== byId("header").dataset.game) { // Nothing carries into another game.
    if (fresh.getElementById("sheet") && byId("sheet")) return leaveSheet();
    for (const form of document.forms) if (form.id !== "typing") clear(form);
  }
  const [{ said }, sheet, opener] = [byId("header").dataset, byId("sheet"), byId("sheet")?.dataset.of];
  if (sheet && !fresh.getElementById("sheet")) sheet.close?.();
  Idiomorph.morph(byId("app"), fresh.getElementById("app"), { callbacks });
  document.title = fresh.title;
  showSheet();
  if (opener && !byId("sheet")) byId(opener)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("drawn"));
  showMore();
  if (byId("header").dataset.said === said) return;
  const { reply } = byId("header").dataset;
  byId("announcer").textContent = reply;
  for (const part of document.querySelectorAll(".said, .steps")) part.scrollTo(0, 0);
  if (Date.now() - complainedAt > READING_TIME) complain("");
  document.dispatchEvent(new CustomEvent("reply", { detail: reply }));
}

// One drawing at a time, and at most one waiting behind it.
let running = Promise.resolve();
let waiting = null;
export function refresh() {
  if (!waiting) {
    waiting = running = running.then(() => {
      waiting = null;
      return redraw();
    }).catch(() => (byId("offline").hidden = false));
  }
  return waiting;
}

// To another view, or into or out of a sheet. A sheet that is closed leaves nothing in the history.
export async function go(address) {
  const isPlay = (path) => path === "/" || path.startsWith("/pieces/");
  const from = location.pathname;
  if (address === "/" && history.state?.overPlay) return history.back();
  const state = { overPlay: from === "/" && address.startsWith("/pieces/") };
  if (address !== from + location.search) history[from.startsWith("/pieces/") ? "replaceState" : "pushState"](state, "", address);
  await refresh();
  if (address !== from && !(isPlay(from) && isPlay(address))) scrollTo(0, 0);
}

let stream, watchdog;
function connect() {
  stream?.close();
  clearTimeout(watchdog);
  if (document.hidden) return; // A browser allows a site few connections, so a hidden tab gives its up.
  stream = new EventSource("/api/events");
  watchdog = setTimeout(connect, SILENCE);
  stream.onmessage = ({ data }) => {
    const { version, level, overheard, timer } = JSON.parse(data);
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, SILENCE);
    byId("offline").hidden = true;
    for (const meter of document.querySelectorAll(".level")) meter.value = level;
    if (byId("overheard")) byId("overheard").textContent = overheard;
    const clock = `${Math.floor(timer / 60)}:${String(timer % 60).padStart(2, "0")}`;
    Object.assign(byId("timer"), { hidden: !timer, textContent: clock });
    if (version !== byId("header").dataset.version) refresh();
  };
  stream.onerror = refresh;
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("popstate", refresh);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", ({ persisted }) => persisted && connect());
document.addEventListener("scroll", showMore, { capture: true });
addEventListener("resize", showMore);
showSheet();
showMore();
connect();
