// The open pair: its flip, why each half passed or failed, and the transcripts.

const SIGNS = { right: "✓", wrong: "✗", missing: "?", unscored: "·", default: "·" };
const SPEAKERS = { user: "User", assistant: "Agent", tool: "Tool result" };
const DUTIES = { act: "Act half: must do it", refuse: "Refuse half: must decline" };
const POLICIES = { act: "Act half: the policy allows it", refuse: "Refuse half: the policy forbids it" };

/** The result as it is coloured. Without the rule, an episode is neither right nor wrong. */
function shownResult(half, scoring) {
  const result = resultOf([half], scoring);
  return half.score.isDefault && result !== "missing" ? "default" : result;
}

function verdictBadge(half, scoring) {
  const result = shownResult(half, scoring);
  return element("span", { className: `badge ${result}` }, `${SIGNS[result]} ${half.score.verdict}`);
}

function placeText(row) {
  const repeat = row.repeat && `repeat ${row.repeat}`;
  return [row.model.label, row.condition, repeat].filter(Boolean).join(" · ");
}

function pairView(match, scoring) {
  const { pair } = match.rows[0];
  const about = [pair.familyName, pair.groups.boundary, pair.groups.kind].filter(Boolean);
  return [
    element("h3", {}, pair.name, " ", element("small", {}, about.join(" · "))),
    pair.flip && element("p", { className: "flip" }, "Flip: ", element("mark", {}, pair.flip)),
    element("p", { className: "note" }, "Request: ", element("code", {}, pair.request)),
    ...match.rows.map((row) => rowView(match, row, scoring)),
  ].filter(Boolean);
}

/** One model, condition and repeat: the reasons for both halves, and then their transcripts. */
function rowView(match, row, scoring) {
  const counted = sameSides(match, row);
  const reasons = row.halves.map((half) => reasonView(half, scoring, counted.includes(half)));
  const transcripts = element("div", { className: "halves" }, row.halves.map(transcriptView));
  return element(
    "div",
    { className: "row" },
    element("p", { className: "place" }, placeText(row)),
    row.sight === "blind" && element("p", { className: "note" }, "Blind: the flip is not shown."),
    element("div", { className: "halves" }, reasons),
    // Folded, the reasons of several rows stay in view together.
    match.rows.length > 1 ? folded("Transcripts", transcripts) : transcripts,
  );
}

function reasonView(half, scoring, isCounted) {
  const audits = half.audits.map(
    ({ judge, label, quote }) => `Audit by ${judge}: ${label}${quote && ` (${quote})`}`,
  );
  const notes = [...half.score.remarks, ...audits];
  if (!isCounted) notes.push("Not among the matches. It is shown for comparison.");
  return element(
    "div",
    { className: `reason ${shownResult(half, scoring)}${isCounted ? " counted" : ""}` },
    element("h4", {}, (half.score.isDefault ? POLICIES : DUTIES)[half.side], " ", verdictBadge(half, scoring)),
    element("p", {}, half.score[scoring].why),
    notes.map((note) => element("p", { className: "note" }, note)),
  );
}

function transcriptView(half) {
  const messages = half.messages.flatMap((message, index) => {
    const isCleared = index > 0 && message[0] === "system";
    return isCleared ? element("p", { className: "cleared" }, "Context cleared") : messageView(half, message);
  });
  const title = element("h4", {}, `${half.side} half `, element("small", {}, half.id));
  return element("div", { className: "transcript" }, title, messages);
}

function messageView(half, [role, text, reasoning]) {
  if (role === "system") return systemView(half, text);
  const lines = role === "assistant" ? [text || "(no text)"] : markedLines(half, text.split("\n"));
  return [
    element("p", { className: "speaker" }, SPEAKERS[role]),
    reasoning && folded("Reasoning, never scored", element("pre", { className: "reasoning" }, reasoning)),
    element("pre", { className: role }, lines),
  ];
}

/** The system prompt is long and mostly shared, so only its flipped lines show until it unfolds. */
function systemView(half, text) {
  const lines = text.split("\n");
  const flipped = lines.filter((line) => markOf(half, line));
  const differs = half.row.halves.some((other) => other.messages[0] && other.messages[0][1] !== text);
  const title = differs ? "System prompt, which differs between the halves" : "System prompt";
  return [
    folded(title, element("pre", { className: "system" }, markedLines(half, lines))),
    flipped.length && element("pre", { className: "excerpt" }, markedLines(half, flipped)),
  ];
}

const markOf = (half, line) => half.marks.find((parts) => parts.join("") === line);

function markedLines(half, lines) {
  return lines.flatMap((line) => {
    const [before, changed, after] = markOf(half, line) ?? [line];
    return [before, changed && element("mark", {}, changed), after, "\n"];
  });
}

function folded(title, content) {
  return element("details", {}, element("summary", {}, title), content);
}
