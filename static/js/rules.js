// Back returns to the page that opened the rules. Only the browser knows which, since a referrer holds no path.
document.getElementById("back").addEventListener("click", (event) => {
  if (document.referrer !== `${location.origin}/` || history.length === 1) return;
  event.preventDefault();
  history.back();
});

// A jump to a chapter adds nothing to the history, so that page stays one step back.
document.querySelector(".rulebook nav").addEventListener("click", (event) => {
  if (!event.target.hash) return;
  event.preventDefault();
  location.replace(event.target.hash);
});
