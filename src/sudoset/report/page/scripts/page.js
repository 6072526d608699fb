// Showing the state that the address holds, and the controls outside the explorer.

const foldables = [...document.querySelectorAll("[data-table]")];
const FIRST_TABLES = "gaps,cells";

function showPage() {
  const state = currentState();
  document.body.dataset.scoring = byId("scoring").value = state.scoring;
  showChosenModel(state.details);
  for (const table of foldables) table.open = isUnfolded(table, state);
  showExplorer(state);
}

function isUnfolded(table, state) {
  return (state.tables ?? FIRST_TABLES).split(",").includes(table.dataset.table);
}

let chosenModel;

function showChosenModel(wanted) {
  const select = byId("chosen-model");
  const labels = [...select.options].map((one) => one.value);
  select.value = labels.includes(wanted) ? wanted : labels[0];
  if (select.value === chosenModel) return;
  chosenModel = select.value;
  for (const body of document.querySelectorAll(".by-model")) {
    const waiting = [...body.parentElement.querySelectorAll("[data-model]")];
    // This is the template's own markup, in which every name and text is already escaped.
    const markup = waiting.find((one) => one.dataset.model === chosenModel)?.textContent;
    body.innerHTML = markup ?? '<tr><td colspan="20">This model has no such results.</td></tr>';
  }
  for (const name of document.querySelectorAll(".chosen-model")) name.textContent = chosenModel;
}

/** A new address says where to arrive. After Back or a reload, the browser knows better. */
function arrive() {
  showPage();
  if (history.state?.visited) return;
  history.replaceState({ visited: true }, "");
  const state = currentState();
  jumpTo(state.at ?? (hasFilters(state) || state.open ? "explorer" : ""));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link || event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  // A link into the explorer replaces all filters. One to a part of the page changes nothing else.
  const state = link.hash.includes("=")
    ? { ...withoutFilters(currentState()), ...stateOf(link.hash) }
    : { ...currentState(), at: link.hash.slice(1) };
  go(state);
  jumpTo(state.at);
});

byId("scoring").addEventListener("change", ({ target }) => {
  const state = currentState();
  // The other scoring may select other episodes, so the address must name the open one.
  const open = shown.matches[shown.index];
  if (open && hasFilters(state)) state.open = nameOf(open.halves[0]);
  go({ ...state, scoring: target.value });
});

byId("chosen-model").addEventListener("change", ({ target }) => {
  go({ ...currentState(), details: target.value, at: "tables" });
});

for (const table of foldables) {
  table.addEventListener("toggle", () => {
    const state = currentState();
    if (table.open === isUnfolded(table, state)) return;
    const unfolded = foldables.filter((one) => one.open).map((one) => one.dataset.table);
    go({ ...state, tables: unfolded.join(",") || "none", at: "tables" }, { small: true });
  });
}

addEventListener("statechange", showPage);
addEventListener("popstate", arrive);
buildControls();
arrive();
