// Sends the forms and follows the links without leaving the page. Every one of them also works without this.
import { clear, complain, go, refresh, unsent } from "./live.js";
import "./preview.js";
import "./reading.js";
import "./talking.js";
import "./typing.js";

const DOUBLE_TAP = 350; // Milliseconds.
const RETRIES = 3;

const stepShown = () => document.getElementById("header").dataset.step;
document.documentElement.classList.add("scripted");

async function post(address, body) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fetch(address, { method: "POST", body, headers: { "X-Requested-With": "fetch" } });
    } catch (error) {
      if (attempt === RETRIES) throw error;
      body.set("retried", "yes"); // A companion that has restarted has forgotten `once`, and goes by the step.
      await new Promise((resume) => setTimeout(resume, 500));
    }
  }
}

// A setting that this page has just changed does not make its next tap stale.
const ownSteps = new Map();

async function deliver(form, address, body) {
  while (ownSteps.has(body.get("step"))) body.set("step", ownSteps.get(body.get("step")));
  const response = await post(address, body);
  const { error, status, step } = await response.json();
  const isSetting = form.matches(".setting");
  if (isSetting && step && step !== body.get("step") && status === "ok") ownSteps.set(body.get("step"), step);
  complain(error ?? "");
  return response.ok && (status === "ok" || form.id === "typing");
}

let queue = Promise.resolve();
function send(form, button, step) {
  const address = new URL(button?.getAttribute("formaction") ?? form.getAttribute("action"), location);
  const body = new FormData(form);
  if (button?.name) body.set(button.name, button.value);
  if (step) body.set("step", step);
  body.set("once", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const then = address.searchParams.get("then") ?? body.get("then");
  const [from, typed] = [location.href, form.elements.text?.value];
  if (typed) form.reset(); // The next line can be typed while this one is on its way.
  queue = queue.then(async () => {
    const isTaken = await deliver(form, address, body).catch(() => complain("That did not reach the companion."));
    if (typed && !isTaken && !form.elements.text.value) form.elements.text.value = typed;
    // A setting goes back to what is in force. A form that was refused keeps what was typed.
    if (isTaken) form.dispatchEvent(new Event("taken", { bubbles: true }));
    if (isTaken && form.matches(".setting")) for (const field of form.elements) unsent.delete(field);
    else if (!typed && (isTaken || form.matches(".setting"))) clear(form);
    const leaves = isTaken && then && then !== location.pathname && from === location.href;
    await (leaves ? go(then) : refresh());
  });
}

// What was on show when the finger came down is what the tap was meant for.
let pressed = null;
let stepPressed = null;
document.addEventListener("pointerdown", () => (stepPressed = stepShown()), { capture: true });
document.addEventListener("keydown", () => (pressed = stepPressed = null), { capture: true });

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!form.matches(".setting")) send(form, pressed?.form === form ? pressed : null, stepPressed);
  pressed = stepPressed = null;
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches(".setting")) send(target.form);
});

// The second half of a double tap would land on whichever button has taken the first one's place.
let lastTap = { timeStamp: -Infinity };
document.addEventListener("click", (event) => {
  pressed = event.target.closest("button"); // Safari before 15.4 does not say which button sent a form.
  if (!event.target.closest("button, a.piece")) return;
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 30;
  const soon = event.pointerType === "touch" && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP;
  lastTap = event;
  if (event.detail > 1 || (near && soon)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });

document.addEventListener("click", (event) => {
  if (!event.target.closest("#status")) document.getElementById("status")?.removeAttribute("open");
  const mark = event.target.closest("#chart [data-presses]");
  if (mark && event.detail < 2) return document.getElementById(mark.dataset.presses).click();
  const link = event.target.closest("a[href^='/']:not([download])");
  if (event.target.id === "sheet") return document.getElementById("close").click(); // Its backdrop.
  if (event.target.id === "print") return print();
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  complain("");
  go(link.getAttribute("href"));
});
