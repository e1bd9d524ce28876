// On a short screen, the news may run on under the panel that holds the decision. When a turn comes, the page scrolls
// far enough to show it. That panel keeps its place, and the first tap on it brings the top of the board back.
const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
const askedAt = () => document.querySelector("[data-asked-at]")?.dataset.askedAt;
const decisionPanel = () => document.querySelector("[data-decision-panel]");
let shown = askedAt();
let scrolled = false;

function reveal(news) {
  const { top, bottom } = news.getBoundingClientRect();
  const covered = bottom - decisionPanel().getBoundingClientRect().top;
  const sticks = getComputedStyle(decisionPanel()).position === "sticky";
  scrolled = sticks && covered > 0;
  if (scrolled) scrollBy({ top: Math.min(covered, top), behavior });
}

document.addEventListener("updated", () => {
  const news = document.querySelector("#news:has(> p:not(.mine))");
  if (askedAt() && askedAt() !== shown && news && decisionPanel()) reveal(news);
  shown = askedAt();
});

document.addEventListener("click", ({ target }) => {
  if (!scrolled || !target.closest("[data-decision-panel]")) return;
  scrolled = false;
  scrollTo({ top: 0, behavior });
});
