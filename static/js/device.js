// This device's preferences: a four-colour deck, and a chime or a buzz when the turn comes round.
const prefers = (name) => localStorage.getItem(`prefer ${name}`) === "true";
const isMyTurn = () => document.title.startsWith("Your turn");
let wasMyTurn = isMyTurn();
let audio;

function wakeAudio() {
  // Or an iPhone's silent switch would mute a chime that its owner has asked for.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  wakeAudio();
  for (const [pitch, delay] of [
    [660, 0],
    [880, 0.12],
  ]) {
    const [tone, volume, start] = [
      new OscillatorNode(audio, { frequency: pitch }),
      new GainNode(audio),
      audio.currentTime + delay,
    ];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function signal() {
  if (prefers("sound")) chime();
  if (prefers("vibration")) navigator.vibrate?.([80, 60, 80]);
}

function refresh() {
  document.documentElement.toggleAttribute("data-four-colours", prefers("four-colours"));
  for (const box of document.querySelectorAll("[data-prefer]")) box.checked = prefers(box.dataset.prefer);
  if (isMyTurn() && !wasMyTurn) signal();
  wasMyTurn = isMyTurn();
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.prefer) return;
  localStorage.setItem(`prefer ${target.dataset.prefer}`, target.checked);
  if (target.checked && target.dataset.prefer !== "four-colours") signal();
  refresh();
});
// Browsers let a page make sound only after a tap.
document.addEventListener("click", (event) => {
  if (prefers("sound")) wakeAudio();
  if (event.target.closest("[data-print]")) print();
});
document.addEventListener("updated", refresh);
refresh();
