// Reads replies aloud with this device's own voice, if the player has asked for that.
const PACE_STEP = 1.12;
const VOLUMES = [0.2, 0.3, 0.45, 0.7, 0.8, 0.9, 1]; // From three steps quieter to three louder.

const byId = (id) => document.getElementById(id);
const wanted = () => "speechSynthesis" in window && localStorage.getItem("read-aloud") === "true";
let unlocked = false; // iOS stays silent until the page has spoken from within a tap.

function speak(text) {
  const { pace, volume } = byId("header").dataset;
  const manner = { lang: "en", rate: PACE_STEP ** Number(pace), volume: VOLUMES[Number(volume) + 3] };
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner));
}

function showChoice() {
  if (byId("read-aloud")) byId("read-aloud").checked = wanted();
  byId("unlock").hidden = unlocked || !wanted();
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "read-aloud") localStorage.setItem("read-aloud", target.checked);
  if (!wanted() || (unlocked && target.id !== "read-aloud")) return;
  speak(target.id === "read-aloud" ? "I will read replies here." : "");
  unlocked = true;
  showChoice();
}, { capture: true });

document.addEventListener("reply", ({ detail }) => wanted() && !byId("header").dataset.handset && speak(detail));
document.addEventListener("drawn", showChoice);
showChoice();
