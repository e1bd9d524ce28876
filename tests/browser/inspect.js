// What test_every_player.py asks of the page, or of the dialog that is open. Each answer is a list of faults.
const TARGET = 44;
const EXCEPTIONS = [
  // WCAG's own exception: a link in a sentence is as tall as the line.
  (control) => control.matches("a") && getComputedStyle(control).display === "inline" && inSentence(control),
];

const scope = () => document.querySelector("dialog[open]") ?? document.documentElement;
const named = (part) => part.outerHTML.replace(/\s+/g, " ").slice(0, 110);

function inSentence(link) {
  let line = link.parentElement;
  while (getComputedStyle(line).display === "inline") line = line.parentElement;
  return Boolean(link.closest(".prose")) || line.textContent.trim() !== link.textContent.trim();
}

async function broken(options) {
  const { violations } = await axe.run(scope(), {
    resultTypes: ["violations"],
    preload: false,
    selectors: false,
    ...options,
  });
  return violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}) ${nodes[0].html.slice(0, 110)} ${nodes[0].any[0]?.message ?? ""}`,
  );
}

function sideways() {
  const { scrollWidth, clientWidth } = scope();
  return scrollWidth > Math.min(clientWidth, 320) ? [`scrolls sideways, to ${scrollWidth} px`] : [];
}

function smallTargets() {
  const controls = [...scope().querySelectorAll("a[href], button, summary, select, textarea, input")];
  return controls
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled)
    .flatMap((control) => {
      const parts = [control, ...(control.labels ?? [])].map((part) => part.getBoundingClientRect());
      if (parts.some(({ width, height }) => Math.min(width, height) >= TARGET - 0.5)) return [];
      if (EXCEPTIONS.some((applies) => applies(control))) return [];
      return [`a target of ${Math.round(parts.at(-1).width)}×${Math.round(parts.at(-1).height)} px: ${named(control)}`];
    });
}

function unfolded(look) {
  const shut = [...scope().querySelectorAll("details:not([open])")];
  for (const fold of shut) fold.open = true;
  const faults = look();
  for (const fold of shut) fold.open = false;
  return faults;
}

window.inspect = {
  everything: async () => [...sideways(), ...unfolded(smallTargets), ...(await broken({}))],
  contrast: () => broken({ runOnly: ["color-contrast"] }),
};
