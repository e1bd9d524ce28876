// "Suggest" asks the coach, shows its words and marks its moves, until the table moves on.
const ASK_AGAIN_MS = 120;
let asked = {}; // what the coach was last asked about

const button = () => document.querySelector("[data-coach]");
const table = () => button().closest("[data-counter]").dataset;
const decision = () => button() && `${button().dataset.coach} ${table().askedAt}`;
const position = () => button() && `${decision()} ${table().counter}`;

function show({ headline = "", reason = "", moves = [] }) {
  const words = document.getElementById("coach-advice");
  const bold = Object.assign(document.createElement("b"), { textContent: headline });
  words?.replaceChildren(...(reason ? [bold, " ", reason] : []));
  for (const marked of document.querySelectorAll("[data-local-suggested]"))
    marked.removeAttribute("data-local-suggested");
  for (const part of [...controlsFor(moves), ...wordsOf(moves)]) part.setAttribute("data-local-suggested", "");
}

// A control may lie in a part of the page that shows only after a tap on the element which data-shown-by names.
function waysTo(control) {
  const hidden = control.parentElement.closest("[data-shown-by]");
  return hidden ? [document.getElementById(hidden.dataset.shownBy), ...waysTo(hidden)] : [];
}

function controlsFor(moves) {
  const controls = [...document.querySelectorAll("[name=move]:not([type=hidden], [data-confirm])")];
  const advised = controls.filter((control) => moves.includes(control.value));
  const free = advised.filter((control) => !control.disabled);
  return (free.length ? free : advised).flatMap((control) => [control.labels[0] ?? control, ...waysTo(control)]);
}

// For a move that is built from taps: see choices.js.
function wordsOf(moves) {
  const words = moves.flatMap((move) => move.split(" "));
  return [...document.querySelectorAll("[data-word]")].filter((button) => words.includes(button.dataset.word));
}

async function fetchAdvice(url, stillWanted) {
  while (stillWanted()) {
    const response = await fetch(url, { headers: { "HX-Request": "true" }, cache: "no-store" });
    if (response.status === 200) return response.json();
    if (response.status === 422) return { reason: await response.text() };
    if (response.status !== 202) throw new Error(response.statusText);
    await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
  }
}

async function ask() {
  const about = (asked = { decision: decision(), position: position() });
  const stillWanted = () => position() === about.position;
  const failed = { reason: "The coach did not answer. Try Suggest again." };
  const advice = await fetchAdvice(button().dataset.coach, stillWanted).catch(() => failed);
  if (advice && stillWanted()) show(advice);
}

// Where everyone chooses at once, the table moves on while the decision stays, and the coach thinks again.
function refresh() {
  if (position() === asked.position) return;
  const again = button() && (decision() === asked.decision || button().hasAttribute("data-unasked"));
  asked = {};
  show({});
  if (again) ask();
}

document.addEventListener("click", (event) => event.target.closest("[data-coach]") && ask());
document.addEventListener("updated", refresh);
refresh();
