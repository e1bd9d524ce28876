// Under a text that is being written, shows which parts of it are private. The server splits it in the same way.
const MARK = "%%";
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function showPassages(hint) {
  const pieces = hint.parentElement.querySelector("textarea").value.split(MARK);
  const passages = pieces.slice(0, -1).filter((_, place) => place % 2 === 1);
  const unclosed = pieces.length % 2 === 0;
  const lines = passages.map((passage) => element("p", { className: "aside said", textContent: passage.trim() }));
  if (lines.length) lines.unshift(element("b", { textContent: "Only you will see:" }));
  if (unclosed)
    lines.push(element("p", { textContent: `The last ${MARK} is not closed, so everyone sees what follows it.` }));
  hint.usualHTML ??= hint.innerHTML;
  if (lines.length) hint.replaceChildren(...lines);
  else hint.innerHTML = hint.usualHTML;
}

const refresh = () => document.querySelectorAll("[data-passages]").forEach(showPassages);

document.addEventListener("input", refresh);
document.addEventListener("updated", refresh);
refresh();
