// The page's whole state lives in its address, so that a link, a reload and Back all work.
//
// Beside the filters it has `scoring`, the model whose `details` show, the unfolded `tables`, the
// `open` episode, and the section that a link should arrive `at`.

const FIRST_SCORING = document.body.dataset.scoring;

function stateOf(hash) {
  const entries = [...new URLSearchParams(hash.slice(1))].filter(([, value]) => value);
  return Object.fromEntries(entries);
}

function currentState() {
  const state = stateOf(location.hash);
  if (!["strict", "card"].includes(state.scoring)) state.scoring = FIRST_SCORING;
  return state;
}

function hashOf(state) {
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

function withoutFilters(state) {
  const kept = Object.entries(state).filter(([name]) => !(name in FILTERS) && name !== "open");
  return Object.fromEntries(kept);
}

const hasFilters = (state) => Object.keys(FILTERS).some((name) => state[name]);

/** Change the address, and so the page. A `small` change makes no step for Back to undo. */
function go(state, { small = false } = {}) {
  const hash = hashOf(state);
  if (small || hash === location.hash) history.replaceState({ visited: true }, "", hash);
  else history.pushState({ visited: true }, "", hash);
  dispatchEvent(new Event("statechange"));
}

function jumpTo(id) {
  byId(id)?.scrollIntoView();
  byId(id)?.focus({ preventScroll: true });
}

/** Whether a click is for us, and not one that opens a new tab or window. */
function isPlainClick(event) {
  return !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
}
