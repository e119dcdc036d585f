// Keeps the page in step with what is said aloud or typed elsewhere.
async function refresh() {
  try {
    const response = await fetch("/");
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of document.querySelectorAll("[data-live]")) {
      const newer = fresh.getElementById(part.id);
      if (newer.innerHTML !== part.innerHTML) part.replaceChildren(...newer.childNodes);
    }
  } finally {
    setTimeout(refresh, 500);
  }
}
refresh();
