// What was typed before comes first among the text box's suggestions, and the arrow keys bring it back.
const HISTORY = 30;

let lines = JSON.parse(localStorage.getItem("history") ?? "[]");
let recalled = -1;

document.addEventListener("submit", ({ target }) => {
  if (target.id !== "typing") return;
  lines = [...new Set([target.elements.text.value, ...lines])].slice(0, HISTORY);
  localStorage.setItem("history", JSON.stringify(lines));
  recalled = -1;
});

document.addEventListener("keydown", (event) => {
  const [box, step] = [event.target, { ArrowUp: 1, ArrowDown: -1 }[event.key]];
  if (box.id !== "text" || !step || box.value !== (lines[recalled] ?? "") || recalled + step < -1) return;
  event.preventDefault();
  recalled = Math.min(recalled + step, lines.length - 1);
  box.value = lines[recalled] ?? "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

for (const moment of ["focusin", "input"]) {
  document.addEventListener(moment, ({ target: box }) => {
    if (box.id !== "text") return;
    const listed = new Set([...box.list.options].map((option) => option.value));
    box.list.prepend(...lines.filter((line) => !listed.has(line)).map((line) => new Option("", line)));
  });
}
