// The cell explorer. Users' text reaches the page through textContent only.
"use strict";

const { outcomes, rows, mutants } = JSON.parse(document.querySelector("#data").textContent);
const byAnchor = new Map(mutants.map((mutant) => [mutant.anchor, mutant]));
const explorer = document.querySelector("#explorer");
const search = document.querySelector("#search");
const list = document.querySelector("#mutants");
const cells = document.querySelector("#cells");
const TONES = { killed: "good", timeout: "good", survived: "warn", unscored: "plain" };

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function filter() {
  const wanted = search.value.toLowerCase();
  const groups = new Map();
  for (const mutant of mutants) {
    const { id, target, place, about, diff, group } = mutant;
    if (![id, target, place, about, diff].join("\n").toLowerCase().includes(wanted)) continue;
    if (!groups.has(group)) groups.set(group, Object.assign(element("optgroup"), { label: group }));
    groups.get(group).append(new Option(`${mutant.caught} · ${id} · ${place}`, mutant.anchor));
  }
  list.replaceChildren(...groups.values());
  list.selectedIndex = 0;
  show();
}

function show() {
  const mutant = byAnchor.get(list.value);
  cells.hidden = !mutant;
  if (!mutant) return;
  cells
    .querySelector(".title")
    .replaceChildren(element("strong", mutant.id), element("span", `${mutant.place} · ${mutant.about}`));
  const lines = mutant.diff.trimEnd().split("\n");
  cells
    .querySelector(".diff")
    .replaceChildren(...lines.map((line) => element("span", line, { "-": "before", "+": "after" }[line[0]])));
  cells.querySelector("tbody").replaceChildren(...rows[mutant.target].map((row) => cell(row, mutant)));
}

function cell(row, { position }) {
  const outcome = outcomes[row.outcomes[position]];
  const [total, ...named] = row.cells[position];
  const [line, result, evidence] = [element("tr"), element("td"), element("td")];
  result.append(element("span", outcome, `badge ${TONES[outcome]}`));
  for (const index of named) evidence.append(element("code", row.tests[index]), " ");
  if (total > named.length) evidence.append(`and ${total - named.length} more `);
  if (row.note) evidence.append(`(${row.note})`);
  line.append(element("td", row.suite), result, evidence);
  return line;
}

function follow(hash) {
  if (!byAnchor.has(hash.slice(1))) return;
  search.value = "";
  filter();
  list.value = hash.slice(1);
  show();
  explorer.scrollIntoView({ block: "center" });
}

search.addEventListener("input", filter);
list.addEventListener("change", show);
// Not hashchange, which a second click on the same link does not fire.
document.addEventListener("click", (event) => follow(event.target.hash ?? ""));
explorer.hidden = false;
filter();
follow(location.hash);
