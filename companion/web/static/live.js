// Keeps the page in step with the game, whoever moves it on.
const SILENCE = 12_000; // Milliseconds without a heartbeat, after which the stream counts as dead.
const REPLY_SHOWN = 8_000;

const byId = (id) => document.getElementById(id);

export function complain(reason) {
  Object.assign(byId("trouble"), { textContent: reason, hidden: !reason });
}

export async function fetchPage(address) {
  const response = await fetch(address);
  if (response.redirected || response.status === 404) location.assign(response.redirected ? response.url : "/");
  return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

// Changes only what differs, so that focus, scrolling and half-filled fields stay as they are.
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if (old.isEqualNode(fresh)) return;
  if (old.matches(".fields") && old.elements.text?.value !== fresh.elements?.text?.value) return old.replaceWith(fresh);
  if (!old.matches("details, #reply")) {
    for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (olds[at] ? morph(olds[at], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

let fading;
function announce(reply) {
  byId("announcer").textContent = reply;
  document.dispatchEvent(new CustomEvent("reply", { detail: reply }));
  byId("reply")?.classList.add("fresh");
  clearTimeout(fading);
  fading = setTimeout(() => byId("reply")?.classList.remove("fresh"), REPLY_SHOWN);
}

async function redraw() {
  const fresh = await fetchPage(location.href);
  if (!fresh) return;
  const { said } = byId("header").dataset;
  for (const part of document.querySelectorAll("[data-live]")) morph(part, fresh.getElementById(part.id));
  // A setting shows what the game has, even if the change was refused, unless it is being edited.
  for (const form of document.querySelectorAll("#content .setting")) {
    if (!form.querySelector("input:focus")) form.reset();
  }
  document.dispatchEvent(new Event("refreshed"));
  if (byId("header").dataset.said !== said) announce(byId("header").dataset.reply);
}

// One redraw at a time, and at most one waiting behind it.
let running = Promise.resolve();
let waiting = null;
export function refresh() {
  waiting ??= running = running.catch(() => {}).then(() => {
    waiting = null;
    return redraw();
  });
  return waiting;
}

let stream, watchdog;
function connect() {
  stream?.close();
  clearTimeout(watchdog);
  if (document.hidden) return; // A browser allows a site few connections, so a hidden tab gives its up.
  stream = new EventSource("/api/events");
  watchdog = setTimeout(connect, SILENCE);
  stream.onmessage = ({ data }) => {
    const { version, level, overheard } = JSON.parse(data);
    clearTimeout(watchdog);
    watchdog = setTimeout(connect, SILENCE);
    byId("offline").hidden = true;
    for (const meter of document.querySelectorAll(".level")) meter.value = level;
    if (byId("overheard")) byId("overheard").textContent = overheard;
    if (version !== byId("header").dataset.version) refresh().catch(() => {});
  };
  stream.onerror = () => refresh().catch(() => (byId("offline").hidden = false));
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", ({ persisted }) => persisted && connect());
connect();
