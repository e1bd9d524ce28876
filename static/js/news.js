// On a short screen, the news may run on under the panel that holds the decision. When a turn comes, the page scrolls
// far enough to show its end, and again if the coach's words make that panel taller. The panel keeps its place, and the
// first tap on it brings the top of the board back.
const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
const askedAt = () => document.querySelector("[data-asked-at]")?.dataset.askedAt;
const decisionPanel = () => document.querySelector("[data-decision-panel]");
const growth = new ResizeObserver(reveal);
let shown = askedAt();
let scrolled = false;

function reveal() {
  const [news, panel] = [document.querySelector("#news:has(> p:not(.mine))"), decisionPanel()];
  if (!news || !panel || getComputedStyle(panel).position !== "sticky") return;
  const covered = news.getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
  if (covered <= 0) return;
  scrolled = true;
  scrollTo({ top: scrollY + covered, behavior });
}

document.addEventListener("updated", () => {
  if (askedAt() === shown) return;
  shown = askedAt();
  growth.disconnect();
  if (shown && decisionPanel()) growth.observe(decisionPanel()); // which also reports its present size
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-decision-panel]")) return;
  growth.disconnect();
  if (scrolled) scrollTo({ top: 0, behavior });
  scrolled = false;
});
