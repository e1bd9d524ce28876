// Small helps on campaign pages: counting points and cards, showing chances, and opening folds.
const GLIMPSE_MS = 6000;
const ROOMY = matchMedia("(min-width: 48rem)");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function countPoints(block) {
  const scores = all("input", block).map((input) => Number(input.value));
  const [spent, budget] = [scores.reduce((sum, score) => sum + score), Number(block.dataset.budget)];
  const warning =
    spent > budget
      ? `${spent - budget} over`
      : spent < budget
        ? `${budget - spent} left`
        : scores.some((score) => score > 5)
          ? "one is above 5"
          : "";
  const output = block.querySelector("output");
  output.textContent = `${spent} of ${budget} points${warning && `: ${warning}. You can save it all the same`}.`;
  output.className = warning ? "chip bad" : "chip good";
}

function countCards(form) {
  form.querySelector("output").textContent = `(${all(":checked", form).length} of ${form.dataset.pick})`;
}

function listTicked(fold) {
  const names = all(":checked", fold).map((box) => box.parentElement.textContent.trim());
  const list = new Intl.ListFormat("en-GB").format(names);
  fold.querySelector("summary").textContent = list ? fold.dataset.listsTicked + list : fold.dataset.ifNone;
}

// Links that fill the form in afresh take one of its choices along.
function carryChoice(links) {
  const chosen = new FormData(links.closest("form")).get(links.dataset.carries);
  for (const link of chosen === null ? [] : all("a", links)) {
    const address = new URL(link.href);
    address.searchParams.set(links.dataset.carries, chosen);
    link.href = address;
  }
}

// Ticking a hero of another guild turns the roll into a request.
function nameTheButton(block) {
  const toAsk = block.dataset.toAsk.split(" ");
  const asking = all("[name=helpers]:checked", block).some((box) => toAsk.includes(box.value));
  block.closest("form").querySelector("footer button").textContent = asking ? "Ask for help" : "Roll";
}

// The question about the higher trump is only for a failed bid, and only about the bidder's opponents.
function askAboutSet(block) {
  const fields = new FormData(block.closest("form"));
  const taken = [...fields.values()].filter((value) => value === "bidders").length;
  block.hidden = taken >= Number(fields.get("bid"));
  for (const input of all("input", block)) input.parentElement.hidden = (input.value - fields.get("bidder")) % 2 === 0;
}

async function showChances(block) {
  const fields = new FormData(block.closest("form"));
  for (const name of ["csrfmiddlewaretoken", "token"]) fields.delete(name);
  const query = (block.dataset.asked = new URLSearchParams(fields).toString());
  const answer = await fetch(`${block.dataset.chances}?${query}`).catch(() => null);
  const text = answer?.ok ? await answer.text() : "";
  if (block.dataset.asked === query) block.querySelector("output").textContent = text;
}

// A push never opens or closes a fold, so those that start open are opened here, once.
function openFolds() {
  const kinds = `[data-starts-open], [data-glimpse]${ROOMY.matches ? ", [data-open-if-roomy]" : ""}`;
  for (const fold of all(`details:is(${kinds}):not([data-local-opened])`)) {
    fold.dataset.localOpened = fold.open = true;
    if ("glimpse" in fold.dataset) {
      const closing = setTimeout(() => (fold.open = false), GLIMPSE_MS);
      for (const touch of ["pointerdown", "keydown"]) fold.addEventListener(touch, () => clearTimeout(closing));
    }
  }
}

// A player who is waiting on their sheet for the first deal goes to the table with it.
let waiting = false;
function followTheDeal() {
  const turn = document.querySelector("[data-hand-begun]");
  if (waiting && turn && !document.querySelector("dialog[open]")) location.assign(turn.dataset.handBegun);
  waiting = Boolean(document.querySelector("[data-follow]"));
}

// A new hero's item helps with their first skill, until the player aims it at something else.
function aimItem({ target }) {
  if (!["item", "skill-0-name"].includes(target.name) || !target.closest(".hero-form")) return;
  const fields = target.form.elements;
  const [item, aim] = [fields.namedItem("item"), fields.namedItem("bonus-0-aim")];
  if (!aim || aim.value !== (aim.dataset.localAimed ?? "")) return;
  aim.value = aim.dataset.localAimed = item.value && fields.namedItem("skill-0-name").value;
}

// A phone's Enter key would send a hero who has only a name.
function moveOn(event) {
  const block = event.key === "Enter" && !event.isComposing && event.target.closest("[data-enter-moves-on]");
  if (!block || event.target.type !== "text") return;
  const boxes = all("input[type=text]:not([list])", block);
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

// Each step starts at the head of the page, however far down the last one was left.
let moment;
function turnThePage() {
  const now = document.querySelector("[data-moment]")?.dataset.moment;
  if (moment && now !== moment) scrollTo(0, 0);
  moment = now;
}

// A player's own deed, or a motion, comes into view each time that it wants something new of them.
let wanted;
function showWhatWantsMe() {
  const part = document.querySelector("[data-wants-me]");
  if (part && part.dataset.wantsMe !== wanted) part.scrollIntoView({ block: "nearest" });
  wanted = part?.dataset.wantsMe;
}

function recount() {
  all("[data-budget]").forEach(countPoints);
  all("form[data-pick]").forEach(countCards);
  all("[data-lists-ticked]").forEach(listTicked);
  all("[data-carries]").forEach(carryChoice);
  all("[data-to-ask]").forEach(nameTheButton);
  all("[data-if-set]").forEach(askAboutSet);
  for (const preset of all("[data-preset]"))
    preset.setAttribute("aria-pressed", preset.form.elements.target.value === preset.dataset.preset);
  all("[data-chances]").forEach(showChances);
}

function refresh() {
  openFolds();
  followTheDeal();
  turnThePage();
  showWhatWantsMe();
  recount();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".stepper [data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
document.addEventListener("click", (event) => {
  const preset = event.target.closest("[data-preset]");
  if (!preset) return;
  preset.form.elements.target.value = preset.dataset.preset;
  recount();
});
// The last trick is folded at the foot of the page, and opens at its head.
document.addEventListener("toggle", (event) => event.target.matches(".hand-end") && scrollTo(0, 0), true);
document.addEventListener("keydown", moveOn);
document.addEventListener("input", aimItem, true); // before the draft is kept
document.addEventListener("input", recount);
document.addEventListener("updated", refresh);
refresh();
