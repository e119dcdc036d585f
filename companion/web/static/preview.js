// Shows what would be made of a mission, an opponent or an army list while it is being typed or pasted.
const PAUSE = 300; // Milliseconds.

let timer;
function show(box) {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const text = box.value;
    const response = await fetch(box.dataset.preview, { method: "POST", body: new FormData(box.form) });
    const shown = response.ok ? await response.text() : "";
    if (box.value === text) document.getElementById("preview").innerHTML = shown;
  }, PAUSE);
}

document.addEventListener("input", ({ target }) => target.id === "pasted" && show(target));
document.addEventListener("toggle", ({ target }) => target.id === "typed" && target.open && show(target.querySelector("#pasted")), true);

document.addEventListener("reset", ({ target }) => target.id === "paste" && (document.getElementById("preview").innerHTML = ""));
