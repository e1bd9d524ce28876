// A move often removes the control that made it. The focus then goes to the nearest part of the page that is still
// there and has a tabindex, so the next Tab goes on from there. It never goes to a control: one key too many would
// play a card.
const OUT_OF_REACH = ":disabled, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";
let around = [];

const canHoldFocus = (part) => part?.getClientRects().length && !part.matches(OUT_OF_REACH);

function homesOf(part) {
  const home = part.parentElement?.closest("[id][tabindex]");
  return home ? [home.id, ...homesOf(home)] : [];
}

function recover() {
  const focused = document.activeElement;
  if (document.querySelector("dialog[open]") || (focused !== document.body && canHoldFocus(focused))) return;
  around
    .map((id) => document.getElementById(id))
    .find(canHoldFocus)
    ?.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => {
  if (!target.closest("dialog")) around = [target.id, ...homesOf(target)].slice(target.matches("[tabindex]") ? 0 : 1);
});
document.addEventListener("updated", () => queueMicrotask(recover));
document.addEventListener("toggle", recover, true);
document.getElementById("dialog").addEventListener("close", recover);
