// The explorer's controls and its list of matches.

const LIST_LENGTH = 100;
const CHOICE_NAMES = {
  half: { "": "whole pairs", act: "act halves", refuse: "refuse halves", either: "all episodes" },
  family: Object.fromEntries(rows.map((row) => [row.pair.family, row.pair.familyName])),
  mistake: { wrong_action: "acts when it must not", wrong_refusal: "holds back when it should act" },
  sight: { sighted: "yes", blind: "no (blind)" },
  change: { compared: "answered in both", missing: "missing in either" },
};
const form = byId("filters");
const list = byId("list");

// What is on show: the matches, the index of the open one, and the filters that gave them.
let shown = { matches: [], index: -1, filters: null };

function choiceName(name, value) {
  const names = CHOICE_NAMES[name] ?? {};
  return Object.hasOwn(names, value) ? names[value] : value || "all";
}

function buildControls() {
  for (const [name, filter] of Object.entries(FILTERS)) {
    let control = element("input", { name, type: "search" });
    if (name !== "search") {
      const values = filter.choices?.() ?? rows.flatMap((row) => filter.values(row.halves, {}));
      const choices = ["", ...new Set(values.filter(Boolean))];
      control = element("select", { name }, choices.map((value) => option(name, value)));
    }
    const parent = byId(filter.isMain ? "main-filters" : "more-filters");
    parent.append(element("label", {}, filter.title, control));
  }
}

function option(name, value) {
  return new Option(choiceName(name, value), value);
}

function showControls(state) {
  for (const name of Object.keys(FILTERS)) {
    const control = form.elements[name];
    const value = state[name] ?? "";
    if (control.options) {
      // An address may ask for what this report lacks. The control must still say so.
      if (![...control.options].some((one) => one.value === value)) control.add(option(name, value));
      control.parentElement.hidden = control.options.length < 2;
    }
    if (control.value !== value) control.value = value;
  }
  form.elements.change.disabled = !(state.against || state.rival);
  const hidden = Object.keys(FILTERS).filter((name) => state[name] && !FILTERS[name].isMain);
  byId("chips").replaceChildren(...hidden.map((name) => chip(name, state[name])));
  byId("clear").hidden = !hasFilters(state);
}

/** A filter that is set among those folded away, as a button that lifts it. */
function chip(name, value) {
  const text = `${FILTERS[name].title}: ${choiceName(name, value)}`;
  const onclick = () => {
    setFilter(name, "");
    byId("explorer").focus({ preventScroll: true });
  };
  return element("button", { type: "button", onclick, ariaLabel: `Remove ${text}` }, `${text} ×`);
}

function setFilter(name, value, options) {
  const state = { ...currentState(), [name]: value, open: "", at: "explorer" };
  // With nothing beside a match, there is no change to filter by.
  if (!state.against && !state.rival) state.change = "";
  go(state, options);
}

function showExplorer(state) {
  const filters = JSON.stringify([state.scoring, Object.keys(FILTERS).map((name) => state[name])]);
  const isNewList = filters !== shown.filters;
  const matches = isNewList ? matchesOf(state) : shown.matches;
  const isOpen = (match) => match.halves.some((half) => nameOf(half) === state.open);
  const index = state.open ? matches.findIndex(isOpen) : Math.min(0, matches.length - 1);
  const isNewPair = isNewList || index !== shown.index || index < 0;
  shown = { matches, index, filters };
  if (isNewList) {
    showControls(state);
    byId("matches").textContent = `${countText(matches, state)}, ${state.scoring} scoring`;
    list.scrollTop = 0;
  }
  showList(state);
  if (isNewPair) byId("pair").replaceChildren(...openPairView(state));
}

function countText(matches, state) {
  const isPaired = matches.every((match) => match.halves.length === 2);
  const unit = isPaired ? "pair" : "case";
  const name = state.half ? "episode" : unit;
  return `${formatted(matches.length)} ${name}${matches.length === 1 ? "" : "s"}`;
}

/** The open pair stays open even when it stops matching, as it may under another scoring. */
function openPairView(state) {
  if (shown.index >= 0) return pairView(shown.matches[shown.index], state.scoring);
  const note = (text) => element("p", { className: "alert" }, text);
  if (!state.open) return [note("Nothing matches these filters.")];
  const row = rows.find((one) => one.halves.some((half) => nameOf(half) === state.open));
  if (!row) return [note(`This report has no episode ${state.open}.`)];
  const view = pairView({ halves: row.halves, rows: [row] }, state.scoring);
  return [note("This pair is not among the matches."), ...view];
}

/** The list holds the stretch of matches in which the open one is, and links to the next ones. */
function showList(state) {
  const { matches, index } = shown;
  const current = Math.max(index, 0);
  const start = current - (current % LIST_LENGTH);
  const end = Math.min(start + LIST_LENGTH, matches.length);
  const linkTo = (place, ...children) => {
    const href = hashOf({ ...state, open: nameOf(matches[place].halves[0]), at: "explorer" });
    // Only one link is a stop for Tab, so that the next stop is the transcript.
    const link = element("a", { href, tabIndex: place === current ? 0 : -1 }, ...children);
    if (place === index) link.ariaCurrent = "true";
    link.dataset.place = place;
    return element("li", {}, link);
  };
  const items = matches.slice(start, end).map((match, offset) => linkTo(start + offset, matchView(match, state)));
  if (start > 0) items.unshift(linkTo(start - 1, `${formatted(start)} earlier …`));
  if (end < matches.length) items.push(linkTo(end, `${formatted(matches.length - end)} more …`));

  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...items);
  const link = list.querySelector("[tabindex='0']");
  if (hadFocus) link?.focus({ preventScroll: true });
  if (link && current) keepInList(link);
  byId("position").textContent = index < 0 ? "" : `${formatted(index + 1)} of ${formatted(matches.length)}`;
  byId("previous").ariaDisabled = index <= 0;
  byId("next").ariaDisabled = index >= matches.length - 1;
}

function matchView(match, { half, scoring }) {
  const [first] = match.halves;
  const lines = match.rows.slice(0, 2).map((row) => {
    const badges = sameSides(match, row).map((one) => verdictBadge(one, scoring));
    return element("small", {}, element("span", {}, placeText(row)), badges);
  });
  const others = match.rows.length - lines.length;
  return [
    element("b", {}, half ? first.id : first.row.pair.name),
    ...lines,
    others && element("small", {}, `and ${others} more`),
  ];
}

/** Scroll the list, and not the page, until a link is in view. */
function keepInList(link) {
  const lowest = link.offsetTop + link.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), link.offsetTop);
}

function openMatch(place, options) {
  const match = shown.matches[place];
  if (!match) return;
  go({ ...currentState(), open: nameOf(match.halves[0]), at: "explorer" }, options);
  // After a long transcript, the next one must start from its top.
  if (byId("pair").getBoundingClientRect().top < 0) byId("status").scrollIntoView();
}

list.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  const byKeyboard = event.detail === 0;
  openMatch(Number(link.dataset.place));
  if (byKeyboard) byId("pair").focus({ preventScroll: true });
});

list.addEventListener("keydown", (event) => {
  const { index, matches } = shown;
  const places = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: matches.length - 1 };
  if (!(event.key in places)) return;
  event.preventDefault();
  openMatch(places[event.key], { small: true });
});

form.addEventListener("input", ({ target }) => {
  const isTypingOn = target.name === "search" && Boolean(currentState().search);
  setFilter(target.name, target.value, { small: isTypingOn });
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("previous").addEventListener("click", () => openMatch(shown.index - 1, { small: true }));
byId("next").addEventListener("click", () => openMatch(shown.index + 1, { small: true }));
byId("clear").addEventListener("click", () => {
  go({ ...withoutFilters(currentState()), at: "explorer" });
  byId("explorer").focus({ preventScroll: true });
});
