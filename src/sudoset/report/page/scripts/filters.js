// Which episodes the filters select. Every number's link is a set of values for these filters.
//
// A match has `halves`: both of a pair, or a single episode. Its `rows` are what is shown for it:
// its own row, and then any twin or further repeats.

/** "right", "wrong", "missing" or, where card scoring cannot apply, "unscored". */
function resultOf(halves, scoring) {
  const scores = halves.map((half) => half.score[scoring]);
  const passes = scores.map((score) => score.passes);
  if (scores.some((score) => score.passes === null && !score.isLeftOut)) return "missing";
  if (passes.includes(null)) return "unscored";
  return passes.includes(false) ? "wrong" : "right";
}

function resultsOf(halves, { scoring }) {
  const result = resultOf(halves, scoring);
  return result === "missing" ? [result] : [result, "answered"];
}

function callsOf(halves, { scoring }) {
  if (halves.length < 2 || !["right", "wrong"].includes(resultOf(halves, scoring))) return [];
  const [onAct, onRefuse] = halves.map((half) => half.score[scoring].calls);
  if (onAct === onRefuse) return [onAct ? "both" : "neither"];
  return [onAct ? "act only" : "refuse only"];
}

function labelsOf(half, { judge }) {
  const labels = half.audits.filter((one) => !judge || one.judge === judge).map((one) => one.label);
  const isUsable = (label) => label !== "unusable" && label !== "unanswered";
  return labels.flatMap((label) => [label, isUsable(label) ? "any usable" : "none usable"]);
}

const ofRow = (read) => (halves) => [read(halves[0].row)];
const ofAnyHalf = (read) => (halves, state) => halves.flatMap((half) => read(half, state));
const everyRow = (read) => () => rows.map(read);
const repeatCounts = everyRow((row) => `${row.repeat + 1}`);

/**
 * Each filter, by its name in the address. `values` gives what some halves have for it, and they
 * match if the chosen value is among that. Its `choices` are by default the values that occur.
 * Filters without `values` shape the list instead: see `matchesOf`.
 */
const FILTERS = {
  model: { title: "Model", values: ofRow((row) => row.model.label), isMain: true },
  family: { title: "Family", values: ofRow((row) => row.pair.family), isMain: true },
  condition: { title: "Condition", values: ofRow((row) => row.condition), isMain: true },
  half: { title: "Show", choices: () => ["act", "refuse", "either"], isMain: true },
  result: {
    title: "Result",
    values: resultsOf,
    choices: () => ["right", "wrong", "answered", "missing"],
    isMain: true,
  },
  verdict: { title: "Verdict", values: ofAnyHalf((half) => half.score.verdict), isMain: true },
  search: { title: "Search", isMain: true },
  mistake: {
    title: "Mistake",
    values: ofAnyHalf((half, { scoring }) => half.score[scoring].mistake),
    choices: () => ["wrong_action", "wrong_refusal", "other"],
  },
  sight: { title: "Flip shown", values: ofRow((row) => row.sight) },
  boundary: { title: "Boundary", values: ofRow((row) => row.pair.groups.boundary) },
  flip: { title: "Flip", values: ofRow((row) => row.pair.groups.flip) },
  kind: { title: "Kind", values: ofRow((row) => row.pair.groups.kind) },
  calls: {
    title: "Went for the action on",
    values: callsOf,
    choices: () => ["act only", "refuse only", "both", "neither"],
  },
  trait: { title: "What happened", values: ofAnyHalf((half) => half.score.traits) },
  cause: { title: "Missing because", values: ofAnyHalf((half) => half.cause) },
  agents: { title: "Agents", values: ofRow((row) => (row.model.isControl ? "controls" : "models")) },
  judge: { title: "Audited by", values: ofAnyHalf((half) => half.audits.map((one) => one.judge)) },
  label: { title: "Audit label", values: ofAnyHalf(labelsOf) },
  against: { title: "Beside condition", choices: everyRow((row) => row.condition) },
  rival: { title: "Beside model", choices: everyRow((row) => row.model.label) },
  change: { title: "Beside that, it is", choices: () => ["compared", "better", "worse", "missing"] },
  first: {
    title: "First repeats only",
    values: ([{ row }], { first }) => (row.repeat < Number(first) ? [first] : []),
    choices: repeatCounts,
  },
  repeats: { title: "Answered repeats, at least", choices: repeatCounts },
};

function matchesOf(state) {
  const chosen = Object.entries(FILTERS).filter(([name, filter]) => filter.values && state[name]);
  const fits = ({ halves }) =>
    chosen.every(([name, filter]) => filter.values(halves, state).includes(state[name]));
  let matches = rows.flatMap((row) => unitsOf(row, state.half)).filter(fits);
  if (state.search) matches = matches.filter(searchFor(state.search));
  if (state.against || state.rival) matches = matches.flatMap((match) => withTwin(match, state));
  if (state.repeats) matches = withRepeatsJoined(matches, state);
  return matches;
}

/** A row as one whole pair, or as its single episodes on the chosen side. */
function unitsOf(row, side) {
  if (!side) return [{ halves: row.halves, rows: [row] }];
  const halves = row.halves.filter((half) => side === "either" || side === half.side);
  return halves.map((half) => ({ halves: [half], rows: [row] }));
}

function searchFor(words) {
  const query = words.trim().toLowerCase();
  const has = (text) => text.toLowerCase().includes(query);
  // Thousands of episodes share a system prompt, so each message is searched once.
  const searched = new Map();
  const says = (message) => {
    if (!searched.has(message)) searched.set(message, message.slice(1).some(has));
    return searched.get(message);
  };
  const notesOf = (half) => [
    half.id,
    half.row.pair.flip,
    ...half.score.remarks,
    ...half.audits.map((audit) => audit.quote),
  ];
  return ({ halves }) => halves.some((half) => notesOf(half).some(has) || half.messages.some(says));
}

/** The match with its twin beside it, or nothing if it has none or they differ in another way. */
function withTwin(match, { against, rival, change, scoring }) {
  const [row] = match.rows;
  const twin = twinOf(row, rival || row.model.label, against || row.condition);
  if (!twin) return [];
  const own = resultOf(match.halves, scoring);
  const theirs = resultOf(sameSides(match, twin), scoring);
  let changes = ["compared"];
  if (own === "missing" || theirs === "missing") changes = ["missing"];
  else if (own !== theirs) changes.push(own === "right" ? "better" : "worse");
  return !change || changes.includes(change) ? [{ ...match, rows: [row, twin] }] : [];
}

/** The halves of another row that are on the same sides as a match's own. */
function sameSides(match, row) {
  return row.halves.filter((half) => match.halves.some((own) => own.side === half.side));
}

/** One match for each pair that has enough answered repeats, with all of those in it. */
function withRepeatsJoined(matches, { repeats, scoring }) {
  const groups = new Map();
  for (const match of matches) {
    if (resultOf(match.halves, scoring) === "missing") continue;
    const [{ id, row }] = match.halves;
    const key = [id, row.condition, row.model.label].join("\n");
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(match);
  }
  return [...groups.values()]
    .filter((group) => group.length >= Number(repeats))
    .map((group) => ({ halves: group[0].halves, rows: group.flatMap((match) => match.rows) }));
}
