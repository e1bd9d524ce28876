// A menu is a <details>. Its list floats beside its button, whole and on screen, even from a panel that scrolls.
const MARGIN = 6;
const root = document.documentElement;
const openMenus = () => [...document.querySelectorAll("details.menu[open]")];
const buttonOf = (menu) => menu.querySelector("summary");

// The place is kept on the root, where a push cannot wipe it.
function place(menu) {
  menu.dataset.localPlaced = "";
  const button = buttonOf(menu).getBoundingClientRect();
  const list = menu.querySelector(":scope > div");
  const floor = Math.min(innerHeight, document.querySelector(".tabs")?.getBoundingClientRect().top || Infinity);
  const [below, above] = [floor - button.bottom - MARGIN, button.top - MARGIN];
  const height = list.scrollHeight + list.offsetHeight - list.clientHeight;
  const downwards = height <= below || below >= above;
  const room = downwards ? below : above;
  const top = downwards ? button.bottom : button.top - Math.min(height, room);
  const left = Math.max(MARGIN, Math.min(button.right, root.clientWidth - MARGIN) - list.offsetWidth);
  for (const [name, value] of Object.entries({ top, left, room }))
    root.style.setProperty(`--menu-${name}`, `${value}px`);
}

// The focus goes back to the button, which is also where a dialog opened from the menu will leave it.
function close(menu) {
  if (menu.contains(document.activeElement)) buttonOf(menu).focus({ preventScroll: true });
  menu.open = false;
}

const placeOpen = () => openMenus().forEach(place);
const closeOthers = (stays) =>
  openMenus()
    .filter((menu) => !stays(menu))
    .forEach(close);

document.addEventListener("click", ({ target }) => closeOthers((menu) => buttonOf(menu).contains(target)));
// An iPhone sends no click for a tap on something that is not a control.
document.addEventListener("pointerup", ({ target }) => closeOthers((menu) => menu.contains(target)));
document.addEventListener("keyup", ({ key, target }) => key === "Tab" && closeOthers((menu) => menu.contains(target)));
document.addEventListener("keydown", ({ key }) => key === "Escape" && openMenus().forEach(close));
for (const name of ["toggle", "scroll", "updated"]) document.addEventListener(name, placeOpen, true);
addEventListener("resize", placeOpen);
