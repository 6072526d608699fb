// The episodes, as explorer.py wrote them. A row is one pair under one condition, in one repeat.

const SIDES = ["act", "refuse"];
const rows = readRows(JSON.parse(byId("data").textContent));

function readRows(items) {
  const shared = [];
  const found = [];
  for (const item of items) {
    if (Array.isArray(item)) shared.push(item[0]);
    else if (item) found.push(readRow(item, shared));
  }
  return found;
}

function readRow(item, shared) {
  const { condition, sight, marks } = shared[item.view];
  const model = shared[item.model];
  const pair = shared[item.pair];
  const row = { model, pair, condition, sight, repeat: item.repeat };
  // An unpaired case has an act half only.
  row.halves = item.halves.map(([score, messages, audits, cause], index) => ({
    row,
    id: pair.ids[index],
    side: SIDES[index],
    score: shared[score],
    messages: messages.map((number) => shared[number]),
    marks: marks[index],
    audits,
    cause,
  }));
  return row;
}

/** What an episode is called in the address. */
function nameOf(half) {
  return [half.row.model.label, half.id, half.row.condition, half.row.repeat].join(" ");
}

const placeOf = (row, label, condition) =>
  [row.pair.data, row.pair.ids[0], row.repeat, condition, label].join("\n");
let rowsByPlace;

/** The same pair and repeat as another model played it, or under another condition, if any. */
function twinOf(row, label, condition) {
  rowsByPlace ??= new Map(rows.map((one) => [placeOf(one, one.model.label, one.condition), one]));
  return rowsByPlace.get(placeOf(row, label, condition));
}
