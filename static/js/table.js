// A mis-tap must not play a card: a button marked data-raise rises at the first tap, and acts at the second.
// The keyboard and screen readers, whose clicks count no presses, act at once.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-raise]");
    const acts = button && (event.detail === 0 || button.hasAttribute("data-local-raised"));
    for (const raised of document.querySelectorAll("[data-local-raised]")) raised.removeAttribute("data-local-raised");
    if (button && !acts) {
      event.preventDefault();
      button.setAttribute("data-local-raised", "");
    }
  },
  true,
);

// A part marked data-from-top changes the whole scene, as a board does after the lobby. The page starts at its top.
const scenes = () => [...document.querySelectorAll("[data-from-top]")].map((part) => part.id);
let shown = scenes();
document.addEventListener("updated", () => {
  if (scenes().some((id) => !shown.includes(id))) scrollTo(0, 0);
  shown = scenes();
});
