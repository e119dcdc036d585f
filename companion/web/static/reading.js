// Reads replies aloud with the phone's own voice, if the player has asked for that.
const wanted = () => localStorage.getItem("read-aloud") === "true";

function speak(text) {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" }));
}

function showChoice() {
  const choice = document.getElementById("read-aloud");
  if (choice) choice.checked = wanted();
}

document.addEventListener("reply", ({ detail }) => wanted() && speak(detail));
document.addEventListener("refreshed", showChoice);
document.addEventListener("change", ({ target }) => {
  if (target.id !== "read-aloud") return;
  localStorage.setItem("read-aloud", target.checked);
  if (target.checked) speak("I will read replies here.");
});
showChoice();
