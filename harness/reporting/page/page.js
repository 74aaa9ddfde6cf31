// The page's state is its address: "#PLACE?mutant.find=TEXT&suite=ADDRESS". Every control changes
// the address, and draw() shows what it says. Users' text only ever becomes text nodes.
"use strict";

const LIST_ROWS = matchMedia("(max-width: 44rem)").matches ? 8 : 20;
const missing = document.getElementById("missing");
const plain = (text) => text.toLowerCase().replaceAll("->", "→").replace(/\s+/g, " ").trim();
const decoded = (address) => new URLSearchParams(`a=${address.replace(/[+&]/g, encodeURIComponent)}`).get("a");

const explorers = [...document.querySelectorAll(".explorer")].map((root) => ({
  root,
  kind: root.dataset.kind,
  filters: [...root.querySelectorAll("[name]")],
  list: root.querySelector("select[size]"),
  panel: root.querySelector(".panel"),
  items: [...root.querySelectorAll("template")].map(({ content, dataset }) => ({ content, ...JSON.parse(dataset.item) })),
}));
const [mutants, suites] = explorers.map((each) => each.items);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const link = (address, ...children) => element("a", { href: `#${address}` }, children);
const badge = ([text, tone]) => [element("span", { className: `badge ${tone}` }, text), " "];

// From the address to the state, and back.

function itemAt({ items }, address) {
  const named = (name) => items.find((item) => decoded(item.address) === decoded(name));
  return named(address) ?? named(address.split("::")[0]);
}

function matches({ kind, filters }, item, query) {
  return filters.every(({ name }) => {
    const wanted = query.get(name);
    if (!wanted) return true;
    if (name !== `${kind}.find`) return item.facets[name.slice(kind.length + 1)].includes(wanted);
    item.text ??= plain([item.group, item.label, item.content.textContent].join(" "));
    return item.text.includes(plain(wanted));
  });
}

function read(hash) {
  const [place, ...rest] = hash.slice(1).split("?");
  const query = new URLSearchParams(rest.join("?"));
  for (const explorer of explorers) {
    const item = itemAt(explorer, place);
    if (item) query.set(explorer.kind, place);
    if (item && !matches(explorer, item, query)) explorer.filters.forEach(({ name }) => query.delete(name));
  }
  return { place, query };
}

let lastRun = null; // A run of typing, or of arrow keys, in one control makes one step of the history.

function go(place, query, run = null) {
  const kept = [...read(`#${place}?${query}`).query].filter(([, value]) => value && value !== place);
  const hash = `#${place}${kept.length ? "?" : ""}${new URLSearchParams(kept)}`.replaceAll("%2F", "/");
  history[hash === location.hash || (run && run === lastRun) ? "replaceState" : "pushState"](null, "", hash);
  lastRun = run;
  draw();
}

// From the state to the page.

function draw() {
  const { place, query } = read(location.hash);
  for (const explorer of explorers) drawExplorer(explorer, query);
  const explorer = explorers.find((each) => itemAt(each, place));
  const lostTest = explorer?.kind === "suite" && place.includes("::") && !explorer.panel.querySelector(".chosen");
  const target = explorer?.root ?? document.getElementById(place);
  missing.hidden = !place || (Boolean(target) && !lostTest);
  missing.querySelector("code").textContent = decoded(place);
  document.querySelector(".pointed")?.classList.remove("pointed");
  target?.classList.add("pointed");
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function drawExplorer(explorer, query) {
  const { root, kind, filters, list, panel, items } = explorer;
  for (const filter of filters) if (filter.value !== (query.get(filter.name) ?? "")) filter.value = query.get(filter.name) ?? "";
  const found = items.filter((item) => matches(explorer, item, query));
  if (found.length !== list.length || found.some((item) => !item.option?.isConnected)) {
    const option = (item) => (item.option = new Option(item.label, item.address));
    list.replaceChildren(...[...Map.groupBy(found, (item) => item.group)].map(([label, some]) => element("optgroup", { label }, some.map(option))));
  }
  root.hidden = false;
  list.size = Math.min(items.length + new Set(items.map((item) => item.group)).size, LIST_ROWS);
  const more = list.querySelectorAll("*").length > LIST_ROWS ? " Scroll the list to see them." : "";
  root.querySelector("[role=status]").textContent = found.length ? `${found.length} of ${items.length} listed.${more}` : `No ${kind} matches.`;

  const wanted = itemAt({ items: found }, query.get(kind) ?? "");
  const [item, address] = wanted ? [wanted, query.get(kind)] : [found[0], found[0]?.address];
  panel.hidden = !item;
  if (!item) return;
  list.value = item.address;
  if (address === panel.dataset.address) return;
  panel.dataset.address = address;
  panel.replaceChildren(item.content.cloneNode(true));
  if (kind === "mutant") addCells(panel, item);
  else addLines(panel, item, decoded(address.split("::").slice(1).join("::")));
}

// Cells are too many to write out, so these two parts of the panels are made when they are shown.

function addCells(panel, { target, position }) {
  const outcomes = JSON.parse(panel.dataset.outcomes);
  const rows = suites.filter((suite) => suite.target === target).sort((a, b) => b.human - a.human).map((suite) => {
    const [total, ...named] = suite.cells[position];
    const tests = named.map((index) => suite.tests[index]).map(({ name, lines, note }) => {
      const code = element("code", {}, name);
      return [lines ? link(`${suite.address}::${encodeURIComponent(name)}`, code) : code, " ", note];
    });
    const by = [tests, total > named.length && `and ${total - named.length} more`];
    return [[link(suite.address, suite.name), " ", suite.marks.map(badge)], badge(outcomes[suite.outcomes[position]]), by];
  });
  panel.querySelector("tbody").append(...rows.map((cells) => element("tr", {}, cells.map((cell) => element("td", {}, cell)))));
}

function addLines(panel, suite, test) {
  const missed = mutants.filter((each) => each.target === suite.target && suite.outcomes[each.position] === "s");
  panel.querySelector("#missed")?.append(element("ul", {}, missed.map((each) => element("li", {}, link(each.address, each.label)))));
  const [file, first, last] = suite.tests.find(({ name }) => name === test)?.lines ?? [];
  for (const code of panel.querySelectorAll(".code")) {
    const chosen = (number) => code.dataset.file === file && first <= number && number <= last;
    const lines = code.textContent.replace(/\n$/, "").split("\n");
    code.replaceChildren(...lines.map((line, index) => element("span", { className: chosen(index + 1) ? "chosen" : "" }, line, "\n")));
  }
}

// Moves the eye and the keyboard to the place that the address names.
function reveal() {
  const target = missing.hidden ? document.querySelector(".pointed") : missing;
  if (!target) return;
  const chosen = target.matches(".explorer") && target.querySelector(".chosen");
  target.scrollIntoView();
  if (chosen) {
    chosen.parentNode.scrollTop = chosen.offsetTop - 40;
    chosen.parentNode.scrollIntoView({ block: "nearest" });
  }
  const focused = chosen?.parentNode ?? target.querySelector(":scope > .choose > select[size], :scope > summary");
  (focused ?? Object.assign(target, { tabIndex: -1 })).focus({ preventScroll: true });
}

// The controls.

let byKeyboard = false;
for (const type of ["keydown", "keyup", "pointerdown"]) addEventListener(type, () => (byKeyboard = type === "keydown"), true);

for (const { root, list } of explorers) {
  root.querySelector(".choose").addEventListener("input", ({ target }) => {
    const { query } = read(location.hash);
    const run = byKeyboard || target.type === "search" ? target : null;
    if (target === list) return go(list.value, query, run);
    query.set(target.name, target.value);
    go(root.id, query, run);
  });
}

document.addEventListener("click", (event) => {
  const hash = event.target.closest("a[href^='#']")?.hash;
  if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { place, query } = read(hash);
  go(place, hash.includes("?") ? query : read(location.hash).query);
  reveal();
});

function arrive() {
  lastRun = null;
  draw();
  reveal();
}
addEventListener("popstate", arrive);
arrive();
