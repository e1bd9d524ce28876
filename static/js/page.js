// Small things that every page does: notices, local times, copying a link, and speaking what is new.
const TIME_STYLES = {
  time: { timeStyle: "short" },
  date: { dateStyle: "long" },
  both: { dateStyle: "long", timeStyle: "short" },
};
const UNFOLD_AFTER_MS = 60000;
const formats = Object.fromEntries(
  Object.entries(TIME_STYLES).map(([name, style]) => [name, new Intl.DateTimeFormat(undefined, style)]),
);
let spoken = null;
let wasMyTurn = true;

function notify(text) {
  const notice = document.createElement("p");
  notice.textContent = text;
  // Nothing outside an open dialog can be seen clearly or heard, so it has a place for notices of its own.
  (document.querySelector("dialog[open] .notices") ?? document.getElementById("notices")).replaceChildren(notice);
  setTimeout(() => notice.remove(), 3000 + 50 * text.length);
}

function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-show]")) {
    time.textContent = formats[time.dataset.show].format(new Date(time.dateTime));
  }
}

// Lists marked data-spoken have the newest line first, and an id on each.
function speakNewLines() {
  const lines = [...document.querySelectorAll("[data-spoken] > [id]")];
  const fresh = spoken
    ? lines
        .filter((line) => !spoken.has(line.id))
        .slice(0, 6)
        .reverse()
    : [];
  const words = fresh.map((line) => (line.querySelector(".said") ?? line).textContent);
  const myTurn = document.title.startsWith("Your turn");
  if (myTurn && !wasMyTurn) words.push("Your turn.");
  wasMyTurn = myTurn;
  // A new element, so that the same words twice running are read twice.
  const speech = Object.assign(document.createElement("p"), { textContent: words.join(" ") });
  if (words.length) document.getElementById("spoken").replaceChildren(speech);
  spoken = new Set(lines.map((line) => line.id));
}

function refresh() {
  showLocalTimes();
  speakNewLines();
}

document.addEventListener("click", (event) => {
  const copy = event.target.closest("[data-copy]");
  if (copy) {
    // The clipboard API needs HTTPS, which a laptop on the room's Wi-Fi does not have.
    copy.parentElement.querySelector("input, textarea").select();
    notify(document.execCommand("copy") ? "Copied." : "It is selected: copy it.");
  }
});
// Help for someone who is still waiting. The server takes the mark away when the wait is over.
setTimeout(() => document.querySelector("[data-unfolds-later]")?.setAttribute("open", ""), UNFOLD_AFTER_MS);
document.addEventListener("notice", (event) => notify(event.detail));
document.addEventListener("updated", refresh);
refresh();
