// The strips at the head of a village's pages: dismissing them, and keeping urgent ones in reach.
const dialog = document.getElementById("dialog");
const village = location.pathname.split("/")[2];
const memoryOf = (alert) => `dismissed ${village} ${alert.id}`;

function hideDismissed() {
  for (const alert of document.querySelectorAll("#page .alert")) {
    alert.toggleAttribute("data-local-dismissed", localStorage.getItem(memoryOf(alert)) !== null);
  }
}

// Nothing behind an open dialog can be tapped, so it gets a copy of each alert that someone is waiting on.
function copyUrgentIntoDialog() {
  const place = dialog.querySelector(".urgent");
  const urgent = [...document.querySelectorAll("#alerts [data-urgent]")];
  const ids = urgent.map((alert) => alert.id).join();
  if (!place || (place.dataset.showing ?? "") === ids) return;
  place.dataset.showing = ids;
  place.innerHTML = urgent.map((alert) => alert.outerHTML).join("");
  for (const copy of place.children) copy.removeAttribute("id");
  for (const form of place.querySelectorAll("form")) form.removeAttribute("data-htmx-powered");
  htmx.process(place);
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-dismiss]")) return;
  localStorage.setItem(memoryOf(target.closest(".alert")), "");
  hideDismissed();
});
document.addEventListener("pointerdown", () => {
  document.querySelector(".fresh-roll")?.setAttribute("data-local-dismissed", "");
});
document.addEventListener("updated", hideDismissed);
document.addEventListener("updated", copyUrgentIntoDialog);
hideDismissed();
