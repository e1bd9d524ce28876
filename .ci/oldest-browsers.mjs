// Checks the stylesheets and scripts against MDN's table of what each browser knows. It goes by names alone.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const { css, api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// docs/devices.md states these.
const OLDEST = { safari_ios: "16.4", safari: "16.4", chrome: "120", chrome_android: "120", firefox: "121" };
// A browser that lacks one of these loses only a nicety.
const MAY_BE_MISSING = [
  /^(cursor|resize|accent-color|scrollbar-width|text-wrap|overscroll-behavior|initial-letter|scripting)\b/,
  /^(@page|size$|break-|orphans|widows|:details-content|content-visibility)/, // on paper
  /^:?-(webkit|moz)-/,
  /^(audioSession|vibrate|touches)$/, // each is used only where it exists
];

const isAtMost = (version, oldest) => version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

function lacking(feature, prefix) {
  const knows = (browser) => (way) =>
    way.version_added &&
    isAtMost(way.version_added, OLDEST[browser]) &&
    !(way.version_removed && isAtMost(way.version_removed, OLDEST[browser])) &&
    !way.flags &&
    (!way.prefix || way.prefix === prefix);
  return Object.keys(OLDEST).filter((browser) => ![feature.__compat.support[browser]].flat().some(knows(browser)));
}

// Everything of each name, however deep. Old browsers fail on a name only if they know nothing that has it.
function byName(tree, depth, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}

const FUNCTIONS = byName(css.types, 3);
const SCRIPT_NAMES = byName(javascript.builtins, 3, byName(api, 2));

function usedInStylesheet(text) {
  const used = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const property = declaration?.property;
    const siblings = this.block?.children.toArray() ?? [];
    // A browser that cannot read a declaration keeps the one before it.
    if (property && siblings.find((sibling) => sibling.property === property) !== declaration) return;
    const prefix = siblings.some((sibling) => sibling.property === `-webkit-${property}`) && "-webkit-";
    const use = (name, ...features) => features[0] && used.push({ name, features, prefix, line: node.loc.start.line });
    if (node.type === "Declaration") use(property, css.properties[property]);
    if (node.type === "Identifier") use(`${property}: ${node.name}`, css.properties[property]?.[node.name]);
    if (node.type === "Function") use(`${node.name}()`, ...(FUNCTIONS.get(node.name) ?? []));
    if (node.type === "Dimension") use(node.unit, css.types.length[node.unit]);
    if (node.type === "Atrule") use(`@${node.name}`, css["at-rules"][node.name]);
    if (node.type === "Feature") use(node.name, css["at-rules"].media[node.name]);
    if (node.type.startsWith("Pseudo")) use(`:${node.name}`, css.selectors[node.name]);
    if (node.type === "Rule" && this.rule) use("nesting", css.selectors.nesting);
    if (node.value === "/" && property === "content") use("content with /", css.properties.content.alt_text);
  });
  return used;
}

function* usedInScript(text) {
  for (const [index, line] of text.split("\n").entries()) {
    for (const [, name] of line.replace(/"[^"]*"|\/\/ .*/g, "").matchAll(/(?:(?<!\.|dataset)\.|new )(\w+)/g)) {
      if (SCRIPT_NAMES.has(name)) yield { name, features: SCRIPT_NAMES.get(name), line: index + 1 };
    }
  }
}

for (const [folder, usedIn] of Object.entries({ "static/css": usedInStylesheet, "static/js": usedInScript })) {
  for (const file of readdirSync(folder)) {
    for (const { name, features, prefix, line } of usedIn(readFileSync(`${folder}/${file}`, "utf8"))) {
      const browsers = features.map((feature) => lacking(feature, prefix));
      if (MAY_BE_MISSING.some((pattern) => pattern.test(name)) || browsers.some((each) => !each.length)) continue;
      const names = browsers[0].map((browser) => `${browser} ${OLDEST[browser]}`);
      console.error(`${folder}/${file}:${line}: ${name} is unknown to ${names.join(", ")}`);
      process.exitCode = 1;
    }
  }
}
