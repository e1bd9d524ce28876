// The slider and the play button, which take the map from the founding to today.
const SEASON_MS = 1600;
const byId = (id) => document.getElementById(id);
const leaves = () => [...document.querySelectorAll(".map-leaves a")];
const night = matchMedia("(prefers-color-scheme: dark)");
let at = null; // the season that is shown, by its number, or null to keep up with today
let timer = null;

const place = () => leaves().findLastIndex((leaf) => at === null || leaf.dataset.at === at);

function show(index = place()) {
  const leaf = leaves().at(index);
  const picture = document.querySelector("#map picture");
  picture.querySelector("source").srcset = leaf.dataset.night;
  picture.querySelector("img").src = leaf.getAttribute("href");
  byId("map-when").value = leaves().indexOf(leaf);
  byId("map-when").setAttribute("aria-valuetext", leaf.querySelector(".kicker").textContent);
  if (byId("map-line").textContent !== leaf.textContent) byId("map-line").innerHTML = leaf.innerHTML;
  byId("map-play").textContent = timer ? "Pause" : "Play";
  for (const other of leaves()) other.ariaCurrent = other === leaf ? "true" : null;
}

function goTo(index) {
  at = leaves()[index].dataset.at;
  history.replaceState(null, "", `#at-${at}`);
  show(index);
  const list = document.querySelector(".map-leaves");
  list.scrollTop = leaves()[index].offsetTop - list.clientHeight / 2;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  show();
}

// The next map is fetched while this one is looked at.
function playFrom(index) {
  const next = leaves()[index + 1];
  timer = next && setTimeout(() => playFrom(index + 1), SEASON_MS);
  if (next) new Image().src = night.matches ? next.dataset.night : next.href;
  goTo(index);
}

document.addEventListener("input", ({ target }) => {
  if (target.id !== "map-when") return;
  goTo(target.valueAsNumber);
  pause();
});
document.addEventListener("click", (event) => {
  if (event.target.id === "map-play") return timer ? pause() : playFrom((place() + 1) % leaves().length);
  const leaf = event.target.closest(".map-leaves a");
  if (!leaf || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  goTo(leaves().indexOf(leaf));
  pause();
  byId("map").scrollIntoView({ block: "nearest" });
});
document.addEventListener("updated", () => show());

at = location.hash.match(/^#at-(\w+)$/)?.[1] ?? null;
show();
