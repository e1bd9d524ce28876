// After each move, its cards, coins and shots fly between the places of the board, which are marked with data-place.
// Skip stops them, and hurries each bot in turn until a person is to move.
const FLIGHT_MS = 550;
const BETWEEN_MS = 200;
const ALL_LEAVE_WITHIN_MS = 900;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

const counter = () => document.querySelector(".table[data-counter]")?.dataset.counter;
let shown = counter();
let skipping = false;

function centreOf(place) {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && `${scrollX + box.x + box.width / 2}px ${scrollY + box.y + box.height / 2}px`;
}

function fly([thing, source, target], delay) {
  const [from, to] = [source, target].map(centreOf);
  if (!from || !to) return;
  const flier = Object.assign(document.createElement("i"), { className: `flying flying-${thing}` });
  document.body.append(flier);
  const path = { translate: [from, to], opacity: [0.6, 1, 1, 1, 0.6] };
  flier.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-in-out" }).onfinish = () => flier.remove();
}

function showMotions() {
  const motions = JSON.parse(document.querySelector("[data-motions]")?.dataset.motions ?? "[]");
  const between = Math.min(BETWEEN_MS, ALL_LEAVE_WITHIN_MS / motions.length);
  motions.forEach((motion, number) => fly(motion, number * between));
}

document.addEventListener("updated", () => {
  if (counter() === shown) return;
  shown = counter();
  const skip = document.getElementById("skip");
  if (skipping) skip?.form.requestSubmit();
  else if (shown && !lessMotion.matches) showMotions();
  skipping &&= Boolean(skip);
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#skip")) return;
  skipping = true;
  for (const flier of document.querySelectorAll(".flying")) flier.remove();
});
