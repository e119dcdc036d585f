// Sends the forms without leaving the page. Every one of them also works without this.
import { complain, refresh, fetchPage } from "./live.js";
import "./history.js";
import "./reading.js";

const DOUBLE_TAP = 350; // Milliseconds.
const RETRIES = 3;

const dialog = document.querySelector("dialog");
const box = document.querySelector("#typing [name=text]");
document.documentElement.classList.add("scripted");

async function post(address, body) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fetch(address, { method: "POST", body, headers: { "X-Requested-With": "fetch" } });
    } catch (error) {
      if (attempt === RETRIES) throw error;
      // A companion that has restarted has forgotten the key, so pin the retry to how things stood.
      if (!body.get("seen")?.match(/\..+/)) body.set("seen", body.get("moment"));
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}

async function send(form, button) {
  const address = new URL(button?.getAttribute("formaction") ?? form.getAttribute("action"), location);
  const body = new FormData(form, button);
  body.set("once", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  body.set("moment", document.getElementById("header").dataset.moment);
  const then = address.searchParams.get("then") ?? body.get("then") ?? location.pathname;
  const typed = form.id === "typing" && box.value;
  if (!form.matches(".setting")) form.reset();
  dialog?.close();
  try {
    const response = await post(address, body);
    complain(response.ok ? "" : (await response.json()).error);
    if (!response.ok && typed) box.value ||= typed;
    if (response.ok && then !== location.pathname) return location.assign(then);
    if (response.ok && form.closest("#piece")) scrollTo({ top: 0 });
    refresh().catch(() => {}); // If it fails, the stream's next try catches up.
  } catch {
    complain("That did not reach the companion.");
    if (typed) box.value ||= typed;
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches(".setting")) target.form.requestSubmit();
});

// The second half of a double tap would land on whichever button has taken the first one's place.
let lastTap = { timeStamp: -Infinity };
document.addEventListener("click", (event) => {
  if (!event.target.closest("button, a.piece")) return;
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 30;
  const soon = event.pointerType === "touch" && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP;
  lastTap = event;
  if (event.detail > 1 || (near && soon)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

// A piece's actions open over the game.
document.addEventListener("click", async (event) => {
  const piece = event.target.closest("a.piece");
  if (dialog && (event.target === dialog || event.target.closest("[data-close]"))) {
    event.preventDefault();
    dialog.close();
  } else if (piece) {
    event.preventDefault();
    const actions = (await fetchPage(piece.href))?.getElementById("actions");
    if (!actions) return refresh();
    dialog.replaceChildren(actions);
    dialog.showModal();
  }
});
