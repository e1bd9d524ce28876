// The dice pad: keys that build an expression, and its odds. Listeners are on the document, so a pad may come and go.
const TYPING_MS = 300;
const FORMULA_AND_LABEL = /^(.*?)(\s*#.*|\s+(?!(?:[kd][hl]|df|x)\b|(?:min|max) \d)\p{L}+(?:\s.*)?)?$/isu;
let waiting, asking;

const boxOf = (pad) => pad.querySelector("[name=expression]");

// Adds to a plain term of the same kind if there is one (2d6+1 and d6 make 3d6+1), and otherwise to the end.
function added(text, key) {
  const [, formula, label = ""] = text.match(FORMULA_AND_LABEL);
  const plain = formula
    .trim()
    .replaceAll("−", "-")
    .replace(/\s*\+$/, "");
  const [, dice = plain, bonus = ""] =
    plain.match(/^(.*[^*/\s])\s*([+-]\s*\d+)$/) ?? plain.match(/^()([+-]?\d+)$/) ?? [];
  const isDie = key.startsWith("d");
  const number = Number(bonus.replace(/\s/g, "")) + (isDie ? 0 : Number(key));
  const sum = (isDie ? withDie(dice, key) : dice) + (number > 0 ? `+${number}` : number || "");
  return sum.replace(/^\+/, "") + label;
}

function withDie(dice, die) {
  const term = new RegExp(`(^|\\+\\s*)(\\d*)${die}(?=\\s*([+-]|$))`, "i");
  if (/[({]/.test(dice) || !term.test(dice)) return `${dice}+1${die}`;
  return dice.replace(term, (_, sign, count) => `${sign}${Number(count || 1) + 1}${die}`);
}

function write(pad, text) {
  boxOf(pad).value = text;
  boxOf(pad).dispatchEvent(new Event("input", { bubbles: true }));
  document.getElementById("spoken").textContent = text || "Cleared";
}

async function showOdds(pad) {
  const answer = pad.querySelector("[data-answer]");
  const query = new URLSearchParams({
    expression: boxOf(pad).value.slice(0, 1000),
    target: pad.querySelector("[data-target]").value,
  });
  asking?.abort();
  asking = new AbortController();
  try {
    const options = { headers: { "HX-Request": "true" }, signal: asking.signal };
    const response = await fetch(`${pad.querySelector("[data-odds]").dataset.odds}?${query}`, options);
    if (response.ok) answer.innerHTML = await response.text();
    else
      answer.textContent = response.status === 429 ? await response.text() : "The server could not work out the odds.";
  } catch (error) {
    if (error.name !== "AbortError") answer.textContent = "The server cannot be reached.";
  }
}

document.addEventListener("click", async (event) => {
  const key = event.target.closest(".pad .keys button");
  if (!key) return;
  const pad = key.closest(".pad");
  if (key.dataset.add) {
    // What was just rolled stays for rolling again, but a new die starts a new handful.
    const afresh = "localRolled" in pad.dataset && key.dataset.add.startsWith("d");
    write(pad, added(afresh ? "" : boxOf(pad).value, key.dataset.add));
  } else if (key.dataset.odds) {
    const odds = pad.querySelector(".odds");
    odds.hidden = !odds.hidden;
    key.setAttribute("aria-expanded", !odds.hidden);
    if (odds.hidden) return;
    await showOdds(pad);
    odds.scrollIntoView({ block: "nearest" });
  } else {
    write(pad, "");
  }
});

document.addEventListener("input", (event) => {
  const pad = event.target.closest(".pad");
  if (!pad) return;
  delete pad.dataset.localRolled;
  clearTimeout(waiting);
  if (!pad.querySelector(".odds").hidden) waiting = setTimeout(showOdds, TYPING_MS, pad);
});

// Enter in the target must not roll the dice.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".pad [data-target]")) event.preventDefault();
});

document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: form, response, request } = event.detail.ctx;
  if (response.status !== 204) return;
  const pad = form.querySelector(".pad");
  if (pad && !request.submitter?.name) pad.dataset.localRolled = "";
  // A form's data-lands names the element that will show its roll, which may be off a phone's screen.
  if (form.dataset.lands) document.getElementById(form.dataset.lands).scrollIntoView({ block: "nearest" });
});
