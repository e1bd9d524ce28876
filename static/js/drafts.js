// Keeps what is typed and chosen in a form marked data-draft until it is saved. The mark's value can name the draft.
const isText = (control) => control.matches("textarea, [type=text]");
const isTick = (control) => control.matches("[type=checkbox], [type=radio]");
const controlsOf = (form) => [...form.querySelectorAll("textarea, select, input:not([type=hidden], [readonly])")];
const keyOf = (form) => `draft ${form.dataset.draft || form.getAttribute("action")}`;
const nameOf = (control) => (isTick(control) ? `${control.name}=${control.value}` : control.name);
const stateOf = (control) => (isTick(control) ? control.checked : control.value);

// Words are worth restoring at any time. Numbers and choices are only while the game stands as it did.
const occasionOf = (form) => `${form.elements.during?.value} ${form.elements.books?.value}`;

function isChanged(control) {
  if (isTick(control)) return control.checked !== control.defaultChecked;
  if (control.matches("select")) {
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  }
  return control.value !== control.defaultValue;
}

function keep(form) {
  const own = controlsOf(form).filter((control) => isChanged(control) || "localTyped" in form.dataset);
  const texts = Object.fromEntries(own.map((control) => [nameOf(control), stateOf(control)]));
  // "seen" says which version was edited, so that a draft cannot silently replace a newer text.
  const draft = { texts, seen: form.elements.seen?.value, occasion: occasionOf(form) };
  localStorage.setItem(keyOf(form), JSON.stringify(draft));
}

function restore(form) {
  form.dataset.localRestored = "yes";
  const draft = JSON.parse(localStorage.getItem(keyOf(form)));
  if (!draft) return;
  const differing = controlsOf(form)
    .filter((control) => isText(control) || draft.occasion === occasionOf(form))
    .filter((control) => (draft.texts[nameOf(control)] ?? stateOf(control)) !== stateOf(control));
  if (!differing.length) return;
  for (const control of differing) control[isTick(control) ? "checked" : "value"] = draft.texts[nameOf(control)];
  if (draft.seen) {
    const [then, seen] = [draft.seen, form.elements.seen.value].map((text) => JSON.parse(text));
    for (const control of differing) seen[control.name] = then[control.name];
    form.elements.seen.value = JSON.stringify(seen);
  }
  // A choice that came back must be seen, even in a fold.
  for (const control of differing) control.closest("details")?.setAttribute("open", "");
  form.querySelector(".refusal").textContent = "This is the draft that you had not saved.";
}

export function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-draft]:not([data-local-restored])")) {
    if (form.dataset.suggested) takeAsTyped(form);
    else restore(form);
  }
}

// For a form that arrives filled in, with a mistake or a suggestion. An older draft must not be put over that.
export function takeAsTyped(form) {
  if (form) form.dataset.localRestored = form.dataset.localTyped = "yes";
}

export const forgetDraft = (form) => localStorage.removeItem(keyOf(form));

document.addEventListener("input", ({ target }) => target.form?.hasAttribute("data-draft") && keep(target.form));
