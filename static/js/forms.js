// What happens around a form: its dialog, its answer, and double taps.
import { forgetDraft, restoreDrafts, takeAsTyped } from "./drafts.js";

const dialog = document.getElementById("dialog");
const UNREACHABLE = "The server cannot be reached, so this may not have been saved. What you typed is kept: try again.";
const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;
let last = {};
let tap = null;

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
const typedIn = (form) => [...form.querySelectorAll("textarea, input[type=text]:not([readonly])")];

// A short form that starts with an empty box is ready for typing. Any other is read from its title.
function firstStop() {
  const fields = dialog.querySelectorAll("input:not([type=hidden]), select, textarea");
  const toType = fields.length <= 2 && fields[0]?.matches("textarea, [type=text], [type=number]") && !fields[0].value;
  return dialog.querySelector("[autofocus]") ?? (toType ? fields[0] : dialog.querySelector("h2"));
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
  forgetDraft(form);
  if (headers.get("HX-Redirect")) return;
  if (!form.hasAttribute("data-keep")) form.reset();
  if (dialog.contains(form) && !form.closest(".urgent")) dialog.close();
  if (headers.get("X-Notice")) tell("notice", decodeURIComponent(headers.get("X-Notice")));
  tell("changed");
}

function explain(status, type, text) {
  if (type.startsWith("text/plain")) return text;
  if (status === 404) return "That is no longer there, or is not yours to change.";
  return "The server could not do that. What you typed is kept: try again.";
}

// The first tap of two can shift a list or close a dialog, and put another button under the second.
function isSecondTapElsewhere(event) {
  const first = last.tap;
  if (!first || !event.detail || last.button?.contains(event.target)) return false;
  const near = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PX;
  return near && event.timeStamp - first.timeStamp < SLOW_DOUBLE_TAP_MS && event.target.closest("button")?.form;
}

document.addEventListener(
  "click",
  (event) => {
    tap = event.detail ? event : null;
    if (isSecondTapElsewhere(event)) event.preventDefault();
  },
  true,
);
document.addEventListener("input", () => (last.tap = null)); // whoever has changed an answer means their next tap

document.addEventListener("htmx:before:request", (event) => {
  const { sourceElement: form, request } = event.detail.ctx;
  const now = { form, button: request.submitter, at: performance.now() };
  const doubleTap = form.hasAttribute("data-once") && last.button === now.button && now.at - last.at < DOUBLE_TAP_MS;
  if (doubleTap) return event.preventDefault();
  last = { ...now, tap: form.matches("[data-once], .ask") ? tap : null };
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
    const response = await fetch(link.getAttribute("href"), { headers: { "HX-Request": "true" }, cache: "no-store" });
    const text = await response.text();
    if (response.ok) openDialog(text, false);
    else tell("notice", explain(response.status, response.headers.get("Content-Type") ?? "", text));
  } catch {
    tell("notice", "The server cannot be reached.");
  }
});

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
document.addEventListener("updated", restoreDrafts);
// A page that arrives with a mistake in its form already holds what was typed.
if (!document.querySelector("form .mistake")) restoreDrafts();
