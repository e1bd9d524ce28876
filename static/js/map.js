// Pans and zooms the map, and lets a tap on a form's map choose a spot or set a pin.
const READABLE = 0.6; // pixels to each of the map's units, at which its names can be read
const CLOSEST = 2;
const PHONE_PX = 500;
const DRAG_PX = 5;
const view = () => document.getElementById("map-window");
const sizeOf = (box) => Object.fromEntries(Object.entries(box.dataset).map(([name, text]) => [name, Number(text)]));
let zoom = 1; // 1 shows the whole map
let pinch, drag;

function wholeScale(box) {
  const { width, height } = sizeOf(box);
  return Math.min(box.offsetWidth / width, box.offsetHeight / height);
}

// The point of the map at `x` and `y` on the screen stays there.
function zoomTo(wanted, x, y) {
  const box = view();
  const [outer, before] = [box, box.firstElementChild].map((element) => element.getBoundingClientRect());
  [x, y] = [x ?? outer.left + outer.width / 2, y ?? outer.top + outer.height / 2];
  zoom = Math.max(1, Math.min(wanted, CLOSEST / wholeScale(box)));
  // It is set outside #page, where a push leaves it alone.
  document.body.style.setProperty("--map-width", `${Math.floor(sizeOf(box).width * wholeScale(box) * zoom)}px`);
  document.body.classList.toggle("map-zoomed", zoom > 1);
  const after = box.firstElementChild.getBoundingClientRect();
  const grown = after.width / before.width;
  box.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
}

// A phone starts close enough to read, looking at the green.
function begin() {
  const box = view();
  const { greenX, greenY } = sizeOf(box);
  if (!greenX || box.offsetWidth > PHONE_PX) return zoomTo(1);
  zoomTo(READABLE / wholeScale(box));
  const scale = wholeScale(box) * zoom;
  box.scrollTo(greenX * scale - box.clientWidth / 2, greenY * scale - box.clientHeight / 2);
}

function spread([a, b]) {
  const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { apart, x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
}

function watch(box) {
  box.addEventListener("touchstart", ({ touches }) => (pinch = touches.length === 2 && spread(touches)), {
    passive: true,
  });
  box.addEventListener("touchmove", (event) => {
    if (!pinch || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const now = spread(event.touches);
    zoomTo((zoom * now.apart) / pinch.apart, now.x, now.y);
    box.scrollBy(pinch.x - now.x, pinch.y - now.y);
    pinch = now;
  });
  // A trackpad's pinch arrives as the wheel with Ctrl held.
  box.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTo(zoom * Math.exp(-event.deltaY / 200), event.clientX, event.clientY);
  });
  // A finger pans by scrolling, which a mouse cannot do.
  box.addEventListener("pointerdown", (event) => (drag = { x: event.clientX, y: event.clientY, moved: 0 }));
  box.addEventListener("pointermove", ({ pointerType, buttons, clientX: x, clientY: y }) => {
    if (pointerType !== "mouse" || !buttons || !drag) return;
    box.scrollBy(drag.x - x, drag.y - y);
    drag = { x, y, moved: drag.moved + Math.hypot(drag.x - x, drag.y - y) };
  });
  box.addEventListener("dragstart", (event) => event.preventDefault());
  box.addEventListener("click", (event) => {
    if (!(drag?.moved > DRAG_PX)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

function pick(picker, sheet, { clientX: x, clientY: y }) {
  const fields = picker.closest("form").elements;
  if (picker.dataset.picks === "pin") {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    fields.x.value = ((x - left) / width) * fields.x.max;
    fields.y.value = ((y - top) / height) * fields.y.max;
  } else {
    const away = (mark) => {
      const { left, top, width, height } = mark.getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top + height / 2 - y);
    };
    const [nearest] = [...sheet.querySelectorAll("[data-spot]")].sort((a, b) => away(a) - away(b));
    fields.spot.value = nearest?.dataset.spot ?? "";
  }
  showPicked();
}

function showPicked() {
  for (const picker of document.querySelectorAll("[data-picks]")) {
    const { spot, x, y } = picker.closest("form").elements;
    for (const mark of picker.querySelectorAll("[data-spot]")) {
      mark.classList.toggle("picked", mark.dataset.spot === spot.value);
    }
    picker.querySelector(".map-pin")?.setAttribute("cx", `${(100 * x.value) / x.max}%`);
    picker.querySelector(".map-pin")?.setAttribute("cy", `${(100 * y.value) / y.max}%`);
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-zoom]");
  if (button) zoomTo(zoom * button.dataset.zoom);
  const sheet = event.target.closest("[data-picks] .map-sheet");
  if (sheet) pick(sheet.closest("[data-picks]"), sheet, event);
});
document.addEventListener("input", showPicked);
document.addEventListener("updated", showPicked);

if (view()) {
  watch(view());
  begin();
  addEventListener("resize", () => zoomTo(zoom));
  document.addEventListener("updated", () => zoomTo(zoom));
}
