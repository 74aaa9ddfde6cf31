// The explorers, links within the page, and long tables. Users' text only ever becomes text nodes.
"use strict";

const { outcomes, mutants, suites } = JSON.parse(document.querySelector("#data").textContent);
const FIRST_ROWS = 12;
const LIST_ROWS = matchMedia("(max-width: 44rem)").matches ? 8 : 20;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const link = (address, ...children) => Object.assign(element("a", "", children), { href: `#${address}` });
const badge = ([text, tone]) => element("span", `badge ${tone}`, text);
const spaced = (parts) => parts.map((part) => [part, " "]);
const linesOf = (text) => text.replace(/\n$/, "").split("\n");

function fold(summary, open, ...children) {
  return Object.assign(element("details", "", element("summary", "", summary), children), { open });
}

function diff(text) {
  const kinds = { "-": "before", "+": "after", "@": "hunk" };
  return element("pre", "diff", linesOf(text).map((line) => element("span", kinds[line[0]] ?? "", line)));
}

function table(head, rows) {
  const header = element("tr", "", head.map((name) => Object.assign(element("th", "", name), { scope: "col" })));
  const body = rows.map((cells) => element("tr", "", cells.map((cell) => element("td", "", cell))));
  return element("div", "table", element("table", "", element("thead", "", header), element("tbody", "", body)));
}

// What the panels show.

function mutantPanel(mutant) {
  const rows = suites.filter((suite) => suite.target === mutant.target).sort((a, b) => b.human - a.human);
  const others = mutants.filter((other) => other.line === mutant.line && other !== mutant);
  const place = document.getElementById(mutant.line) ? link(mutant.line, mutant.place) : mutant.place;
  const title = element("p", "title", element("strong", "", mutant.id), element("span", "", place, ` · ${mutant.about}`));
  return [
    element("div", "edit", title, diff(mutant.diff), element("p", "note", mutant.tally)),
    element("div", "cells", table(["Suite", "Outcome", "By"], rows.map((suite) => cell(suite, mutant.position)))),
    others.length > 0 && [element("p", "caption", "Also on this line:"), mutantLinks(others, "edit")],
  ];
}

const mutantLinks = (some, text) => element("ul", "caption", some.map((each) => element("li", "", link(each.address, element("code", "", each[text])))));

function cell(suite, position) {
  const letter = suite.outcomes[position];
  const { word, caught } = outcomes[letter];
  const [total, ...named] = suite.cells[position];
  const tests = named.map((index) => {
    const [name, file] = suite.tests[index];
    const code = element("code", "", name);
    return file ? link(`${suite.address}::${encodeURIComponent(name)}`, code) : code;
  });
  return [
    link(suite.address, suite.name),
    badge([word, caught ? "good" : letter === "u" ? "plain" : "warn"]),
    [spaced(tests), total > named.length && `and ${total - named.length} more `, spaced(suite.marks.map(badge))],
  ];
}

function suitePanel(suite, test) {
  const [, chosenFile, first, last] = suite.tests.find(([name]) => name === test) ?? [];
  const missed = mutants.filter((m) => m.target === suite.target && suite.outcomes[m.position] === "s");
  const skipped = Object.entries(suite.skipped).map(([name, why]) => [element("code", "", name), why]);
  return [
    element("h4", "", suite.name, " ", spaced(suite.marks.map(badge))),
    element("p", "paragraph", suite.about),
    missed.length > 0 && fold(`Mutants that it misses: ${missed.length}`, false, mutantLinks(missed, "name")),
    skipped.length > 0 && table(["Skipped test", "Why"], skipped),
    suite.attempts.map((each) => attempt(each, !test && (suite.attempts.length > 1 || each.detail !== ""))),
    Object.entries(suite.files).map(([name, text]) => {
      const chosen = (number) => name === chosenFile && (first ? first <= number && number <= last : number === 1);
      const lines = linesOf(text).map((line, index) => element("span", chosen(index + 1) ? "chosen" : "", line, "\n"));
      const code = Object.assign(element("pre", "code", lines), { tabIndex: 0 });
      return element("div", "edit", element("p", "title", element("strong", "", name), `${lines.length} lines`), code);
    }),
  ];
}

function attempt({ number, result, tone, detail, models, findings, diff: change, output, message }, open) {
  const listing = (text) => element("pre", "listing", text);
  const made = fold(
    [`Attempt ${number} `, badge([result, tone]), models && ` by ${models}`],
    open,
    detail && element("p", "paragraph", detail),
    findings.length > 0 && element("ul", "", findings.map(([kind, text]) => element("li", "", badge([kind, "plain"]), " ", text))),
    output && fold("What pytest said", true, listing(output)),
    change && fold("What it changed", true, diff(change)),
    message && fold("The writer's last message", false, listing(message)),
  );
  if (made.children.length === 1) made.append(element("p", "caption", "Vetting found nothing to note."));
  made.className = "attempt";
  return made;
}

// An explorer: a filter and a list, beside a panel on the chosen item.

class Explorer {
  constructor(kind, items, searched, draw) {
    this.root = document.getElementById(`${kind}-explorer`);
    [this.search, this.list, this.status, this.panel] = ["input", "select", "[role=status]", ".panel"].map((part) => this.root.querySelector(part));
    Object.assign(this, { kind, items, searched, draw });
    this.byAddress = new Map(items.map((item) => [decoded(item.address), item]));
    this.search.addEventListener("input", () => this.filter());
    this.list.addEventListener("keydown", () => (this.byKeyboard = true));
    this.list.addEventListener("pointerdown", () => (this.byKeyboard = false));
    this.list.addEventListener("keyup", () => (this.byKeyboard = false));
    this.list.addEventListener("change", () => this.pick(this.byKeyboard));
    this.root.hidden = false;
    this.fill();
    this.list.size = Math.min(this.list.querySelectorAll("*").length, LIST_ROWS);
  }

  fill() {
    const wanted = this.search.value.trim().toLowerCase();
    const found = this.items.filter((item) => !wanted || this.searched(item).join("\n").toLowerCase().includes(wanted));
    const groups = new Map();
    for (const { group, label, address } of found) {
      if (!groups.has(group)) groups.set(group, Object.assign(element("optgroup", ""), { label: group }));
      groups.get(group).append(new Option(label, address));
    }
    this.list.replaceChildren(...groups.values());
    this.panel.hidden = !found.length;
    const more = found.length + groups.size > LIST_ROWS ? " Scroll the list to see them." : "";
    this.status.textContent = found.length
      ? `${found.length} of ${this.items.length} listed.${more}`
      : `No ${this.kind} matches “${this.search.value}”.`;
    return found;
  }

  filter() {
    const found = this.fill();
    if (!found.length) return;
    this.list.value = (found.includes(this.item) ? this.item : found[0]).address;
    this.pick(true);
  }

  pick(passing) {
    this.show(this.list.value);
    remember(this.list.value, passing && this.kind);
  }

  // Returns whether the address is one of this explorer's.
  show(address) {
    const [name, ...test] = address.split("::");
    const item = this.byAddress.get(decoded(address)) ?? this.byAddress.get(decoded(name));
    if (!item) return false;
    this.list.value = item.address;
    if (this.list.value !== item.address) {
      this.search.value = "";
      this.fill();
      this.list.value = item.address;
    }
    if (address !== this.address) this.panel.replaceChildren(element("div", "", this.draw(item, decoded(test.join("::")))));
    Object.assign(this, { item, address });
    return true;
  }

  reveal() {
    const chosen = this.panel.querySelector(".chosen");
    (chosen ? this.panel : this.root).scrollIntoView();
    if (chosen) {
      chosen.parentNode.scrollTop = chosen.offsetTop - 40;
      chosen.scrollIntoView({ block: "nearest" });
    }
    (chosen?.parentNode ?? this.list).focus({ preventScroll: true });
  }
}

function decoded(address) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

const explorers = [
  new Explorer("mutant", mutants, (m) => [m.id, m.target, m.place, m.about, m.diff], mutantPanel),
  new Explorer("suite", suites, (s) => [s.name, ...s.marks.map(([text]) => text), ...Object.values(s.files)], suitePanel),
];

// The address names the last thing chosen, and each entry of the history holds both choices.

// A run of arrow keys or of typing in one explorer is `passing`, and makes one entry.
function remember(address, passing = false) {
  const state = { chosen: explorers.map((each) => each.address), passing };
  const same = location.hash === `#${address}` || (passing && history.state?.passing === passing);
  history[same ? "replaceState" : "pushState"](state, "", `#${address}`);
}

function restore() {
  explorers.forEach((each, index) => each.show(history.state?.chosen[index] ?? each.items[0].address));
  explorers.some((each) => each.show(location.hash.slice(1)));
}

function reveal(address) {
  const explorer = explorers.find((each) => each.show(address));
  if (explorer) return explorer.reveal();
  const target = document.getElementById(address);
  if (!target) return;
  for (let at = target; (at = at.parentElement.closest("details")); ) at.open = true;
  document.querySelector(".pointed")?.classList.remove("pointed");
  target.classList.add("pointed");
  target.scrollIntoView();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const address = event.target.closest("a[href^='#']")?.hash.slice(1);
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  explorers.some((each) => each.show(address));
  remember(address); // Before scrolling, so that Back returns to the link.
  reveal(address);
});
addEventListener("popstate", restore);
addEventListener("hashchange", () => history.state || reveal(location.hash.slice(1))); // Typed in.

for (const body of document.querySelectorAll("section .table.long tbody")) {
  const rest = [...body.rows].slice(FIRST_ROWS);
  const button = element("button", "more", `Show all ${body.rows.length} rows`);
  for (const row of rest) row.classList.add("held");
  button.addEventListener("click", () => {
    for (const row of rest) row.classList.remove("held");
    rest[0].tabIndex = -1;
    rest[0].focus({ preventScroll: true });
    button.remove();
  });
  body.closest(".table").after(button);
}

restore();
reveal(location.hash.slice(1));
