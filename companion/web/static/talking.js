// "Talk through this device": it keeps a link open, mends it, and says how things stand.
import { Link, Refused } from "./link.js";
import { go } from "./live.js";
import { Sound } from "./sound.js";

const BETWEEN_TRIES = 700; // Milliseconds.
const LETTING_GO = 250; // Milliseconds for which it goes on listening, since a thumb lifts before the last word ends.
const PAUSED = "Paused: the screen locked, or another app took the microphone.";
const TROUBLES = {
  NotAllowedError: "The microphone was refused. Allow it in the browser's settings for this page, and try again.",
  NotFoundError: "This device has no microphone.",
};

const byId = (id) => document.getElementById(id);
const onlyHeld = () => localStorage.getItem("only-held") === "true";
let sound, link, wakeLock;
let pressedUntil = 0;

function show(state, news) {
  document.documentElement.dataset.talk = state;
  byId("talk-state").textContent = news;
}

function showListening() {
  show("on", onlyHeld() ? "Listening while you hold the button." : "Listening through this device.");
}

function pass(samples) {
  if (!sound) return;
  const isPressed = Date.now() < pressedUntil;
  const peak = samples.reduce((most, sample) => Math.max(most, sample), 1) / 32768;
  byId("talk-level").value = Math.max(1 + Math.log10(peak) / 3, 0.85 * byId("talk-level").value);
  if (!sound.isRecording || document.hidden) return link?.end();
  const marks = isPressed ? ["pressed"] : sound.isOverAReply ? ["playing"] : [];
  link?.send(onlyHeld() && !isPressed ? samples.fill(0) : samples, marks);
}

async function stayAwake() {
  if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}

// A microphone that is only busy is tried again.
function explain({ name }) {
  if (name !== "NotReadableError") throw new Refused(TROUBLES[name] ?? "The microphone was refused, or could not be started. Try again.");
}

async function talk() {
  const own = (sound = new Sound());
  show("waiting", "Allow the microphone, if the browser asks.");
  let key;
  for (let tries = 0; sound === own; tries++) {
    try {
      if (!document.hidden) await own.record(pass).catch(explain);
      if (sound === own && own.isRecording && !document.hidden) {
        stayAwake();
        link = new Link();
        await link.open(own.context.sampleRate, key);
        key = link.key;
        showListening();
        await link.run(own);
      }
    } catch (error) {
      if (error instanceof Refused && sound === own) return stop(error.message);
    }
    if (sound !== own) return;
    own.hush();
    const isPaused = document.hidden || !own.isRecording;
    if (key || tries) show("waiting", isPaused ? PAUSED : "The network has dropped. Trying again; say your last line once more.");
    await new Promise((resume) => setTimeout(resume, BETWEEN_TRIES));
  }
}

function stop(trouble = "") {
  link?.end();
  sound?.close();
  wakeLock?.release();
  sound = link = null;
  show(trouble ? "failed" : "off", trouble);
}

function press(isDown) {
  byId("hold").setAttribute("aria-pressed", isDown);
  pressedUntil = isDown ? Infinity : Math.min(pressedUntil, Date.now() + LETTING_GO);
  if (isDown) sound?.hush();
}

document.addEventListener("click", ({ target }) => {
  sound?.context.resume(); // iOS wakes the sound only within a tap.
  if (target.closest(".talk-start")) isSecureContext ? sound || talk() : go("/secure");
  if (target.id === "talk-stop") stop();
  if (target.id === "only-held") {
    localStorage.setItem("only-held", target.checked);
    if (document.documentElement.dataset.talk === "on") showListening();
  }
});
document.addEventListener("visibilitychange", () => document.hidden && link?.end());
addEventListener("pagehide", () => stop());

const hold = byId("hold");
for (const name of ["pointerdown", "keydown"]) {
  hold.addEventListener(name, (event) => {
    if (event.key && ![" ", "Enter"].includes(event.key)) return;
    if (!event.key) hold.setPointerCapture(event.pointerId);
    press(true);
  });
}
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) hold.addEventListener(name, () => press(false));
hold.addEventListener("contextmenu", (event) => event.preventDefault());
byId("only-held").checked = onlyHeld();
show("off", "");
