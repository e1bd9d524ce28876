// "Suggest" asks the coach, shows its words and marks its moves, until the table moves on.
const ASK_AGAIN_MS = 120;
let asked = null; // the decision that the coach was last asked about

const button = () => document.querySelector("[data-coach]");
const decision = () => button() && `${button().dataset.coach} ${button().closest("[data-counter]").dataset.counter}`;

function show({ headline = "", reason = "", moves = [] }) {
  const words = document.getElementById("coach-advice");
  const bold = Object.assign(document.createElement("b"), { textContent: headline });
  words?.replaceChildren(...(reason ? [bold, " ", reason] : []));
  for (const marked of document.querySelectorAll("[data-local-suggested]"))
    marked.removeAttribute("data-local-suggested");
  const controls = [...document.querySelectorAll("[name=move]:not([type=hidden])")];
  const advised = controls.filter((control) => moves.includes(control.value));
  const free = advised.filter((control) => !control.disabled);
  for (const control of free.length ? free : advised)
    (control.labels[0] ?? control).setAttribute("data-local-suggested", "");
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
  const about = (asked = decision());
  const stillWanted = () => decision() === about;
  const failed = { reason: "The coach did not answer. Try Suggest again." };
  const advice = await fetchAdvice(button().dataset.coach, stillWanted).catch(() => failed);
  if (advice && stillWanted()) show(advice);
}

function refresh() {
  if (decision() === asked) return;
  asked = null;
  show({});
  if (button()?.hasAttribute("data-unasked")) ask();
}

document.addEventListener("click", (event) => event.target.closest("[data-coach]") && ask());
document.addEventListener("updated", refresh);
refresh();
