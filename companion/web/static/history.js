// What was typed before comes first among the suggestions, and the arrow keys bring it back.
const HISTORY = 30;

const box = document.querySelector("#typing [name=text]");
let history = JSON.parse(localStorage.getItem("history") ?? "[]");
let recalled = -1;

box?.form.addEventListener("submit", () => {
  history = [...new Set([box.value, ...history])].slice(0, HISTORY);
  localStorage.setItem("history", JSON.stringify(history));
  recalled = -1;
});

box?.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step || box.value !== (history[recalled] ?? "") || recalled + step < -1) return;
  event.preventDefault();
  recalled = Math.min(recalled + step, history.length - 1);
  box.value = history[recalled] ?? "";
});

for (const moment of ["focus", "input"]) {
  box?.addEventListener(moment, () => {
    const listed = new Set([...box.list.options].map((option) => option.value));
    box.list.prepend(...history.filter((line) => !listed.has(line)).map((line) => new Option("", line)));
  });
}
