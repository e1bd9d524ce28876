// Builds a move from taps, and plays it only when the confirming button is pressed.
// [data-choices] maps each legal move to that button's words. A [data-word] button inside it stands for one word of a
// move; words without a button come free. A move's first word, if it has a button, must be tapped first.
let picked = [];
let decision, chosen;

const board = () => document.querySelector("[data-choices]");
const buttons = () => [...board().querySelectorAll("[data-word]")];

function legalMoves() {
  const tappable = new Set(buttons().map((button) => button.dataset.word));
  return Object.entries(JSON.parse(board().dataset.choices)).map(([move, label]) => {
    const words = move.split(" ");
    return { move, label, first: tappable.has(words[0]) && words[0], taps: words.filter((word) => tappable.has(word)) };
  });
}

const holds = ({ taps, first }, words) =>
  words.every((word) => taps.includes(word)) && (!first || words.includes(first));

// The newest tap wins, and keeps those before it that still fit.
function fitting(moves, words) {
  const fits = (some) => moves.some(({ taps }) => some.every((word) => taps.includes(word)));
  const kept = words.reduce((some, word) => (fits([...some, word]) ? [...some, word] : some), []);
  return moves.some((move) => holds(move, kept)) ? kept : [];
}

function draw() {
  if (!board()) return;
  if (decision !== board().dataset.decision) picked = [];
  decision = board().dataset.decision;
  const moves = legalMoves();
  picked = fitting(moves, picked);
  const open = moves.filter(({ first }) => !first || picked.includes(first));
  const offered = new Set([...moves.map(({ first }) => first), ...open.flatMap(({ taps }) => taps)]);
  for (const button of buttons()) {
    const { word } = button.dataset;
    button.dataset.localState = picked.includes(word) ? "picked" : offered.has(word) ? "offered" : "barred";
    button.setAttribute("aria-pressed", picked.includes(word));
    button.setAttribute("aria-disabled", !offered.has(word) || button.matches(":disabled"));
  }
  chosen = moves.find((move) => picked.length === move.taps.length && holds(move, picked));
  const confirm = board().querySelector("[data-confirm]");
  confirm.disabled = !chosen;
  confirm.value = chosen?.move ?? "";
  confirm.textContent = chosen?.label ?? confirm.dataset.confirm;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-choices] [data-word]");
  if (!button) return;
  const { word, localState, barred } = button.dataset;
  if (localState === "barred") {
    const rule = [...board().querySelectorAll("[data-rule]")].find((shown) => shown.offsetParent);
    return document.dispatchEvent(new CustomEvent("notice", { detail: barred ?? rule.textContent }));
  }
  picked = picked.includes(word) ? picked.filter((other) => other !== word) : [word, ...picked];
  draw();
});

// A [data-after-choice] button ends the turn, so it first plays what has been chosen, through [data-chosen].
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-choices] [name=move]");
  const carrier = button?.form.querySelector("[data-chosen]");
  if (!carrier) return;
  const unfinished = button.dataset.afterChoice;
  Object.assign(carrier, { value: chosen?.move ?? "", disabled: !(unfinished && chosen) });
  if (unfinished && picked.length && !chosen) {
    event.preventDefault();
    document.dispatchEvent(new CustomEvent("notice", { detail: unfinished }));
  }
});
document.addEventListener("updated", draw);
draw();
