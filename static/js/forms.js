// What happens around a form: its dialog, its answer, and a draft of what was typed.
const dialog = document.getElementById("dialog");
const UNREACHABLE = "The server cannot be reached, so this may not have been saved. What you typed is kept: try again.";
const DOUBLE_TAP_MS = 350;
let last = {};

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
const typedIn = (form) => [...form.querySelectorAll("textarea, input[type=text]:not([readonly])")];
const draftKey = (form) => `draft ${form.getAttribute("action")}`;

function keepDraft(form) {
  const changed = typedIn(form).filter((input) => input.value !== input.defaultValue || input.dataset.localTyped);
  const texts = Object.fromEntries(changed.map((input) => [input.name, input.value]));
  // "seen" says which version was edited, so that a draft cannot silently replace a newer text.
  localStorage.setItem(draftKey(form), JSON.stringify({ texts, seen: form.elements.seen?.value }));
}

function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-draft]:not([data-local-restored])")) {
    form.dataset.localRestored = "yes";
    const draft = JSON.parse(localStorage.getItem(draftKey(form)));
    const inputs = typedIn(form).filter((input) => (draft?.texts[input.name] ?? input.value) !== input.value);
    if (!inputs.length) continue;
    for (const input of inputs) input.value = draft.texts[input.name];
    if (draft.seen) {
      const then = JSON.parse(draft.seen);
      const seen = JSON.parse(form.elements.seen.value);
      for (const input of inputs) seen[input.name] = then[input.name];
      form.elements.seen.value = JSON.stringify(seen);
    }
    form.querySelector(".refusal").textContent = "This is the draft that you had not saved.";
  }
}

// A short form that starts with an empty box is ready for typing. Any other is read from its title.
function firstStop() {
  const fields = dialog.querySelectorAll("input:not([type=hidden]), select, textarea");
  const toType = fields.length <= 2 && fields[0]?.matches("textarea, [type=text], [type=number]") && !fields[0].value;
  return dialog.querySelector("[autofocus]") ?? (toType ? fields[0] : dialog.querySelector("h2"));
}

// A form that comes back with a mistake holds what was typed, and its draft must not be put over that.
function takeAsTyped(form) {
  if (!form) return;
  form.dataset.localRestored = "yes";
  for (const input of typedIn(form)) input.dataset.localTyped = "yes";
}

// A dialog's form that was opened as a page of its own stays there: a second copy would repeat its ids.
function showMistake(form, html) {
  const again = new DOMParser().parseFromString(html, "text/html").querySelector("form.ask");
  if (!again || dialog.contains(form) || !form.matches(".ask")) return openDialog(html, true);
  form.replaceWith(again);
  htmx.process(again);
  takeAsTyped(again);
  (again.querySelector("[aria-invalid]") ?? again.querySelector("footer button")).focus();
  again.querySelector(".mistake")?.scrollIntoView({ block: "center" });
  tell("updated");
}

function openDialog(html, refused) {
  dialog.innerHTML = html;
  htmx.process(dialog);
  if (refused) takeAsTyped(dialog.querySelector("form[data-draft]"));
  if (!dialog.open) dialog.showModal();
  firstStop().focus();
  dialog.querySelector(".mistake")?.scrollIntoView({ block: "center" });
  tell("updated");
}

function showRefusal(form, text) {
  if (form.isConnected && (dialog.contains(form) || typedIn(form).length)) {
    form.querySelector(".refusal").textContent = text;
    form.querySelector(".refusal").scrollIntoView({ block: "nearest" });
  } else {
    tell("notice", text);
  }
}

function accepted(form, headers) {
  localStorage.removeItem(draftKey(form));
  if (headers.get("HX-Redirect")) return;
  if (!form.hasAttribute("data-keep")) form.reset();
  if (dialog.contains(form)) dialog.close();
  if (headers.get("X-Notice")) tell("notice", decodeURIComponent(headers.get("X-Notice")));
  tell("changed");
}

function explain(status, type, text) {
  if (type.startsWith("text/plain")) return text;
  if (status === 404) return "That is no longer there, or is not yours to change.";
  return "The server could not do that. What you typed is kept: try again.";
}

document.addEventListener("htmx:before:request", (event) => {
  const { sourceElement: form, request } = event.detail.ctx;
  const now = { form, button: request.submitter, at: performance.now() };
  const doubleTap = form.hasAttribute("data-once") && last.button === now.button && now.at - last.at < DOUBLE_TAP_MS;
  if (doubleTap) return event.preventDefault();
  last = now;
  form.querySelector(".refusal").textContent = "";
  request.submitter?.setAttribute("data-local-sent", "");
});

document.addEventListener("htmx:after:request", (event) => {
  const { sourceElement: form, response, text } = event.detail.ctx;
  const type = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) accepted(form, response.headers);
  else if (type.startsWith("text/html") && response.status === 200) openDialog(text, false);
  else if (type.startsWith("text/html") && response.status === 422) showMistake(form, text);
  else showRefusal(form, explain(response.status, type, text));
  // htmx would read any answer as HTML, and an error page's title would replace ours.
  if (response.status !== 204) event.preventDefault();
});

document.addEventListener("htmx:finally:request", (event) => {
  const { sourceElement: form, request, response } = event.detail.ctx;
  request.submitter?.removeAttribute("data-local-sent");
  if (!response && event.detail.ctx.status.startsWith("error")) showRefusal(form, UNREACHABLE);
});

document.addEventListener("click", async (event) => {
  if (event.target.closest("[data-close]")) dialog.close();
  const link = event.target.closest("a[data-dialog]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  try {
    const response = await fetch(link.href, { headers: { "HX-Request": "true" }, cache: "no-store" });
    const text = await response.text();
    if (response.ok) openDialog(text, false);
    else tell("notice", explain(response.status, response.headers.get("Content-Type") ?? "", text));
  } catch {
    tell("notice", "The server cannot be reached.");
  }
});

document.addEventListener("input", (event) => {
  if (event.target.form?.hasAttribute("data-draft")) keepDraft(event.target.form);
});
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
document.addEventListener("updated", restoreDrafts);
// A page that arrives with a mistake in its form already holds what was typed.
if (!document.querySelector("form .mistake")) restoreDrafts();
