// Offers names while a [[link]] is being typed in any text. A tap, Enter or Tab takes one.
const OPEN_LINK = /\[\[([^\[\]\n|#]{0,60})$/;
const PAUSE_MS = 120;
const address = `/v/${location.pathname.split("/")[2]}/almanac/names/`;
const list = Object.assign(document.createElement("ul"), { id: "completions", className: "completions" });
list.setAttribute("role", "listbox");
list.setAttribute("aria-label", "Names");
let box = null;
let timer = 0;

const typedIn = (text) => text.value.slice(0, text.selectionStart).match(OPEN_LINK)?.[1];
const chosen = () => list.querySelector("[aria-selected=true]");

function close() {
  clearTimeout(timer);
  box?.removeAttribute("aria-activedescendant");
  list.remove();
}

function choose(option) {
  for (const other of list.children) other.setAttribute("aria-selected", other === option);
  box.setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

async function offer(text, typed) {
  const response = await fetch(`${address}?q=${encodeURIComponent(typed)}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (typedIn(text) !== typed || document.activeElement !== text) return; // they have typed on meanwhile
  list.innerHTML = html;
  if (!list.children.length) return close();
  box = text;
  box.after(list);
  choose(list.firstElementChild);
}

function take(option) {
  const end = box.selectionStart;
  const closed = box.value.startsWith("]]", end);
  box.setRangeText(`${option.dataset.link}]]`, end - typedIn(box).length, end + (closed ? 2 : 0), "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => {
  const typed = target.matches("[data-prose]") ? typedIn(target) : undefined;
  clearTimeout(timer);
  if (typed === undefined) close();
  else timer = setTimeout(offer, PAUSE_MS, target, typed);
});

document.addEventListener("keydown", (event) => {
  if (!list.isConnected || event.target !== box || event.isComposing) return;
  if (typedIn(box) === undefined) return close();
  if (event.key === "ArrowDown") choose(chosen().nextElementSibling ?? list.firstElementChild);
  else if (event.key === "ArrowUp") choose(chosen().previousElementSibling ?? list.lastElementChild);
  else if (event.key === "Enter" || event.key === "Tab") take(chosen());
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
});

// The text keeps the focus, so that a phone's keyboard stays up.
list.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => {
  const option = target.closest("li");
  if (option && typedIn(box) !== undefined) take(option);
  else close();
});
document.addEventListener("focusout", ({ target }) => target === box && close());
