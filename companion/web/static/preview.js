// The boxes for a mission, an opponent or an army list: each has a preview, and keeps its draft.
import { unsent } from "./live.js";

const PAUSE = 300; // Milliseconds.

const previewOf = (box) => box.form.querySelector(".preview");

let timer;
function show(box) {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const text = box.value;
    const response = await fetch(box.dataset.preview, { method: "POST", body: new FormData(box.form) }).catch(() => null);
    const shown = response?.ok ? await response.text() : "";
    if (box.value === text && box.isConnected) previewOf(box).innerHTML = shown;
  }, PAUSE);
}

function restoreDrafts() {
  for (const box of document.querySelectorAll("[data-draft]")) {
    const draft = sessionStorage.getItem(box.dataset.draft);
    if (!draft || (unsent.has(box) && box.value === draft)) continue;
    box.value = draft;
    unsent.add(box);
    box.closest("details").open = true;
  }
}

document.addEventListener("input", ({ target: box }) => {
  if (!box.dataset.draft) return;
  show(box);
  sessionStorage.setItem(box.dataset.draft, box.value);
});
document.addEventListener("toggle", ({ target }) => target.matches(".typed[open]") && show(target.querySelector("textarea")), true);
document.addEventListener("taken", ({ target: form }) => {
  const box = form.elements.pasted;
  if (!box) return;
  sessionStorage.removeItem(box.dataset.draft);
  previewOf(box).innerHTML = "";
});
document.addEventListener("drawn", restoreDrafts);
restoreDrafts();
