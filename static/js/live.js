// Keeps #page up to date from the live socket, and says so when it cannot.
const SILENCE_MS = 11000; // the server sends a heartbeat every 5 seconds
const RETRY_MS = 1500;
const INVITATION_MS = 10000;
const page = () => document.getElementById("page");
const offline = document.getElementById("offline");
let socket, retry;
let heardAt = Date.now();
let shownAt = 0;
let pushedAt = 0;

function isOlder(version) {
  const [theirs, ours] = [version, page().dataset.version].map((text) => text.split(".").map(Number));
  const place = theirs.findIndex((number, index) => number !== ours[index]);
  return place >= 0 && theirs[place] < ours[place];
}

async function show(html, fromSocket) {
  shownAt = Date.now();
  // A socket's messages come in order, and are the truth even after a backup was restored.
  if (!fromSocket && isOlder(html.match(/data-version="([\d.]+)"/)[1])) return;
  document.dispatchEvent(new CustomEvent("updating"));
  await htmx.swap({ text: html, target: page(), swap: "outerMorph", sourceElement: page() });
  document.dispatchEvent(new CustomEvent("updated"));
}

function hear() {
  heardAt = Date.now();
  offline.hidden = true;
}

// Covers for the socket while it is down, and finds out when the page is no longer ours to see.
// True if the server answered.
async function fetchPage() {
  const askedAt = Date.now();
  try {
    const options = { headers: { "HX-Request": "true" }, cache: "no-store", signal: AbortSignal.timeout(3000) };
    const response = await fetch(location.href, options);
    if (response.redirected || response.status === 404) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    await show(await response.text(), false);
    hear();
    return true;
  } catch {
    // After a sleep the request may go down a dead connection, while a new socket is already working.
    if (pushedAt < askedAt) offline.hidden = false;
  }
}

// `shown` is the version that the page was just loaded at, which the server then need not send again.
function connect(...shown) {
  clearTimeout(retry);
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/live${location.pathname}${location.search}`, shown);
  socket.onmessage = ({ data }) => {
    hear();
    pushedAt = Date.now();
    document.documentElement.dataset.live = "yes";
    if (data === "go:") location.reload();
    else if (data.startsWith("go:")) location.assign(data.slice(3));
    else if (data) show(data, true);
  };
  socket.onclose = () => {
    delete document.documentElement.dataset.live;
    retryLater();
  };
}

const isClosed = () => socket.readyState === WebSocket.CLOSED;

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(reconnect, RETRY_MS * (0.5 + Math.random())); // so that a whole club does not knock at once
}

// Firefox holds a new socket back for longer after each one that failed, so none is tried until the server answers.
async function reconnect() {
  const answered = await fetchPage();
  if (!isClosed()) return;
  if (answered) connect();
  else retryLater();
}

function recover() {
  heardAt = Date.now();
  connect();
  fetchPage();
}

if (page().dataset.version) {
  connect(page().dataset.version);
  // A dead network or a frozen server raises no event, so silence is the only sign.
  setInterval(() => {
    if (Date.now() - heardAt < SILENCE_MS) return;
    offline.hidden = false;
    if (!isClosed()) recover();
  }, 1000);
  // A QR code holds the laptop's address, and nothing is pushed when that changes.
  setInterval(() => page().querySelector(".invitation") && !document.hidden && fetchPage(), INVITATION_MS);
  document.addEventListener("visibilitychange", () => document.hidden || recover());
  addEventListener("online", recover);
  addEventListener("pageshow", (event) => event.persisted && recover());
  document.addEventListener("changed", () => {
    const sentAt = Date.now() - 200;
    setTimeout(() => shownAt < sentAt && fetchPage(), 600);
  });
} else {
  document.addEventListener("changed", () => location.reload());
}
