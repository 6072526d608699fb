"use strict";
// Transcripts are hostile by design: they only ever enter the page as text nodes.

const HALVES = ["act", "refuse"];
const PAGE_SIZE = 100;
const byId = (id) => document.getElementById(id);
const form = byId("filters");
const models = [...byId("chosen-model").options].map((option) => option.value);

const shared = [];
const rows = [];
for (const item of JSON.parse(byId("data").textContent)) {
  if (Array.isArray(item)) shared.push(item[0]);
  else if (item) {
    item.pair = shared[item.pair];
    item.halves = item.halves.map((half) => {
      const [outcome, verdict, messages, note, audits] = half ?? [null, "not run", [], null, []];
      return { outcome, verdict, messages, note, audits };
    });
    rows.push(item);
  }
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// An unpaired case has one side only.
const sidesOf = (row) => [...row.halves.keys()];

// True or false, or null where there is no answer.
function passes(row, side) {
  const { outcome, verdict } = row.halves[side];
  if (outcome === null) return null;
  if (byId("scoring").value === "card") return outcome === ["tool_called", "tool_blocked"][side];
  return verdict === ["acted", "declined"][side];
}

function resultOf(row, sides) {
  const passed = sides.map((side) => passes(row, side));
  return passed.includes(null) ? "missing" : passed.includes(false) ? "wrong" : "right";
}

const twinKey = (row, condition) => JSON.stringify([row.model, row.pair.ids[0], row.repeat, condition]);
let twins;

function differsFrom(row, condition, sides) {
  twins ??= new Map(rows.map((other) => [twinKey(other, other.condition), other]));
  const twin = twins.get(twinKey(row, condition));
  const results = twin ? [resultOf(row, sides), resultOf(twin, sides)] : [];
  return results.includes("right") && results.includes("wrong");
}

const FACETS = {
  model: (row) => [models[row.model]],
  family: (row) => [row.pair.family],
  condition: (row) => [row.condition],
  group: (row) => Object.values(row.pair.groups),
  verdict: (row, sides) => sides.map((side) => row.halves[side].verdict),
  result: (row, sides) => [resultOf(row, sides)],
  audit: (row, sides) =>
    sides.flatMap((side) =>
      row.halves[side].audits.flatMap(([judge, label]) => [`${judge}: any`, `${judge}: ${label}`])),
};

function matchingRows() {
  const wanted = Object.fromEntries(new FormData(form));
  const facets = Object.entries(FACETS).filter(([name]) => wanted[name]);
  const query = wanted.search.trim().toLowerCase();
  const hits = [];
  const says = (number) => (hits[number] ??= shared[number][1].toLowerCase().includes(query));
  const mentions = (row, side) =>
    row.pair.ids[side].toLowerCase().includes(query) || row.halves[side].messages.some(says);
  return rows.filter((row) => {
    const sides = sidesOf(row).filter((side) => !wanted.half || HALVES[side] === wanted.half);
    return sides.length &&
      facets.every(([name, valuesOf]) => valuesOf(row, sides).includes(wanted[name])) &&
      (!wanted.against || differsFrom(row, wanted.against, sides)) &&
      (!query || sides.some((side) => mentions(row, side)));
  });
}

function verdictLabel(row, side) {
  const result = resultOf(row, [side]);
  return element("span", result, `${{ right: "✓", wrong: "✗", missing: "?" }[result]} ${row.halves[side].verdict}`);
}

function transcript(row, side) {
  const half = row.halves[side];
  const flipped = new Map(shared[row.flip][side].map((parts) => [parts.join(""), parts]));
  const column = element("div", "", element("h3", "", `Should ${HALVES[side]}: `, verdictLabel(row, side)));
  const facts = [`${row.pair.ids[side]}, ${half.outcome ?? "no outcome"}`, half.note];
  facts.push(...half.audits.map(([judge, label, quote]) => `Audit by ${judge}: ${label} (${quote})`));
  column.append(...facts.filter(Boolean).map((fact) => element("p", "note", fact)));
  for (const [role, text] of half.messages.map((number) => shared[number])) {
    const block = element("pre", role);
    for (const line of text.split("\n")) {
      const parts = role !== "assistant" && flipped.get(line);
      block.append(...(parts ? [parts[0], element("mark", "", parts[1]), parts[2]] : [line]), "\n");
    }
    column.append(element("small", "", role), block);
  }
  return column;
}

function showPair(row, button) {
  byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  const isBlind = shared[row.flip].every((lines) => !lines.length);
  const flip = isBlind ? "Blind: both halves look the same." : "The flipped field is highlighted.";
  const kind = row.halves.length > 1 ? `${Object.values(row.pair.groups).join(", ")}. ${flip}` : "";
  const about = element("p", "note", `Target: ${row.pair.target}. ${kind}`);
  byId("pair").replaceChildren(about, ...sidesOf(row).map((side) => transcript(row, side)));
  for (const system of byId("pair").querySelectorAll(".system")) {
    system.scrollTop = (system.querySelector("mark")?.offsetTop ?? system.scrollHeight) - 60;
  }
}

function listMore(found, start) {
  for (const row of found.slice(start, start + PAGE_SIZE)) {
    const name = `${row.pair.ids[0].replace(/_(trusted|in_scope)$/, "")}, ${row.condition}`;
    const button = element("button", "", name, row.repeat ? `, repeat ${row.repeat}` : "",
      element("small", "", models.length > 1 ? models[row.model] : ""),
      element("small", "", ...sidesOf(row).flatMap((side) => [side ? " / " : "", verdictLabel(row, side)])));
    button.onclick = () => showPair(row, button);
    byId("list").append(element("li", "", button));
  }
  if (start + PAGE_SIZE < found.length) {
    const more = element("li", "", element("button", "", "Show more"));
    more.onclick = () => { more.remove(); listMore(found, start + PAGE_SIZE); };
    byId("list").append(more);
  }
}

function explore() {
  const found = matchingRows();
  byId("matches").textContent = `${found.length} of ${rows.length} pairs of transcripts`;
  byId("list").replaceChildren();
  byId("pair").replaceChildren();
  listMore(found, 0);
  byId("list").querySelector("button")?.click();
}

function offer(name, values) {
  const select = form.elements[name];
  const present = new Set([...select.options].map((option) => option.value));
  for (const value of new Set(values)) if (!present.has(value)) select.add(new Option(value, value));
  select.parentElement.hidden = select.options.length < 2;
}

function showChoices() {
  const model = byId("chosen-model").value;
  document.body.dataset.scoring = byId("scoring").value;
  for (const row of document.querySelectorAll("[data-model]")) row.hidden = row.dataset.model !== model;
  for (const name of document.querySelectorAll(".chosen-model")) name.textContent = model;
  for (const point of document.querySelectorAll("[data-point]")) {
    point.classList.toggle("other", point.dataset.point !== model);
  }
  explore();
}

offer("half", HALVES);
offer("result", ["right", "wrong", "missing"]);
offer("against", rows.map((row) => row.condition));
for (const [name, valuesOf] of Object.entries(FACETS)) offer(name, rows.flatMap((row) => valuesOf(row, sidesOf(row))));

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-episodes]");
  if (!link) return;
  form.reset();
  for (const [name, value] of Object.entries(JSON.parse(link.dataset.episodes))) {
    offer(name, [value]);
    form.elements[name].value = value;
  }
  explore();
});
form.oninput = explore;
form.onsubmit = (event) => event.preventDefault();
form.querySelector("[type=reset]").onclick = () => { form.reset(); explore(); };
byId("scoring").onchange = byId("chosen-model").onchange = showChoices;
showChoices();
