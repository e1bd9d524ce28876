// A tap on a card that bears a legend tells its tale. The slip takes no focus and no taps, so play goes on beneath it.
const SHOWN_MS = 9000;
let closing;

function slip() {
  const fresh = Object.assign(document.createElement("aside"), { id: "tale", className: "panel", ariaLive: "polite" });
  fresh.ariaLabel = "A legend";
  return document.querySelector("body > #tale") ?? document.body.appendChild(fresh);
}

async function tell(address) {
  const answer = await fetch(address).catch(() => null);
  if (!answer?.ok) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  slip().replaceChildren(page.querySelector(".legend-told"));
  clearTimeout(closing);
  closing = setTimeout(() => slip().replaceChildren(), SHOWN_MS);
}

// Not on a click, which a card that cannot be played does not get.
document.addEventListener("pointerup", ({ target }) => {
  const card = target.closest("[data-tale]") ?? target.closest("button, label")?.querySelector("[data-tale]");
  document.querySelector("body > #tale")?.replaceChildren();
  if (card) tell(card.dataset.tale);
});
