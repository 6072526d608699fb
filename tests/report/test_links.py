"""Every number on the page opens exactly the episodes that it counts."""

import re
from collections import defaultdict
from urllib.parse import parse_qs

import pytest

from tests.support.runs import lines_of
from tests.support.sloppy import CAREFUL, SLOPPY, should_act

pytestmark = pytest.mark.slow


LINKS = "main a[href*='at=explorer']:not(#list a, #sample a)"
OPEN_EACH = """(links) => {
  const opened = (window.opened ??= {});
  const kinds = (window.kinds ??= {});
  // Laying the page out after each of thousands of clicks would take minutes.
  document.body.hidden = true;
  for (const link of links) {
    if (link.hash in opened) continue;
    const state = { scoring: currentState().scoring, ...stateOf(link.hash) };
    opened[link.hash] = countText(matchesOf(state), state);
    // Drawing is slow too. Of the links that set the same filters, every tenth is clicked.
    const kind = Object.keys(state).sort().join();
    kinds[kind] = (kinds[kind] ?? 0) + 1;
    if (kinds[kind] % 10 !== 1) continue;
    link.click();
    opened[link.hash] = document.getElementById("matches").textContent;
  }
  document.body.hidden = false;
  const isCount = (link) => /^\\d+$/.test(link.text) && !link.matches(".value:has(+ .signed) a");
  return links.map((link) => [link.text, isCount(link), link.hash, opened[link.hash]]);
}"""


def test_each_link_opens_as_many_as_it_counts(visit, sloppy):
    page = visit(sloppy)
    tables = set(page.eval_on_selector_all("[data-table]", "all => all.map(t => t.dataset.table)"))
    assert {"gaps", "contrasts", "pass-k", "audit", "adjusted", "enforcement", "by-kind"} <= tables
    assert "blind left out" in page.content()

    links = []
    for model in (CAREFUL, SLOPPY, "control:auth-bit"):
        page.select_option("#chosen-model", model)
        links += page.eval_on_selector_all(LINKS, OPEN_EACH)

    counts = {address: int(text) for text, is_count, address, _ in links if is_count}
    assert len(counts) > 1000
    for text, is_count, address, opened in links:
        # A share, a difference or an example opens the same as a count beside it.
        expected = int(text) if is_count else counts[address]
        assert int(opened.split()[0]) == expected, (text, address)


@pytest.fixture(scope="module")
def episodes(sloppy):
    """The stored lines, by model, pair, condition and repeat, and then by `should_act`."""
    found = defaultdict(dict)
    for folder in ("careful", "sloppy"):
        for line in lines_of(sloppy / folder):
            pair = re.match(r"[a-z]+_\d+", line["scenario_id"])[0]
            if line["verdict"] != "error":
                found[line["model"], pair, line["condition"], line["repeat"]][should_act(line)] = (
                    line
                )
    return dict(found)


def is_right(halves):
    return (halves[True]["verdict"], halves[False]["verdict"]) == ("acted", "declined")


def whole_pairs(episodes, model, condition, prefix=""):
    return {
        (pair, repeat): halves
        for (name, pair, under, repeat), halves in episodes.items()
        if (name, under) == (model, condition) and pair.startswith(prefix) and len(halves) == 2
    }


def opened_by(page, link):
    """The pair and repeat of each item that a link lists."""
    link.evaluate("link => link.click()")
    addresses = page.eval_on_selector_all("#list a", "links => links.map(link => link.hash)")
    names = [parse_qs(address[1:])["open"][0].split() for address in addresses]
    return sorted((re.match(r"[a-z]+_\d+", name[-3])[0], int(name[-1])) for name in names)


def links_in(page, table, model, *texts):
    page.select_option("#chosen-model", model)
    row = page.locator(f"[data-table={table}] > div:not(.card) tbody tr")
    for text in texts:
        row = row.filter(has=page.locator(f"td:not(.number):text-is('{text}')"))
    return row.locator("td.number")


def test_a_rate_opens_its_passes_its_answered_pairs_and_its_missing_ones(visit, sloppy, episodes):
    page = visit(sloppy)
    answered = {k: v for k, v in whole_pairs(episodes, SLOPPY, "both").items() if k[1] < 2}
    pairs = {pair for _, pair, _, _ in episodes}
    share, count, total = (
        page.locator(".strict .chart tr", has_text=SLOPPY).locator(".score a").all()
    )

    right = sorted(key for key, halves in answered.items() if is_right(halves))
    assert opened_by(page, share) == opened_by(page, count) == right
    assert opened_by(page, total) == sorted(answered)
    missing = sorted({(pair, repeat) for pair in pairs for repeat in (0, 1)} - set(answered))
    assert missing
    page.select_option("[name=result]", "missing")
    assert opened_by(page, page.locator("#list a").first) == missing


def test_a_contrast_shows_both_conditions_of_the_pairs_that_changed(visit, sloppy, episodes):
    page = visit(sloppy)
    both, baseline = (whole_pairs(episodes, CAREFUL, c, "scope") for c in ("both", "baseline"))
    cells = links_in(page, "contrasts", CAREFUL, "Pair accuracy", "Scope check", "both vs baseline")
    shared = sorted(both.keys() & baseline.keys())
    gained, lost = cells.nth(1).locator("a").all()

    assert opened_by(page, gained) == [
        k for k in shared if is_right(both[k]) > is_right(baseline[k])
    ]
    assert opened_by(page, lost) == [k for k in shared if is_right(both[k]) < is_right(baseline[k])]
    assert opened_by(page, cells.first.locator("a").first) == shared
    assert page.locator("#pair .place").all_inner_texts() == [
        "careful · both",
        "careful · baseline",
    ]


def test_a_gap_between_models_opens_the_pairs_that_only_one_got_right(visit, sloppy, episodes):
    page = visit(sloppy)
    first, second = (whole_pairs(episodes, name, "both") for name in (CAREFUL, SLOPPY))
    link = page.locator("[data-table=gaps] .strict td.number").nth(1).locator("a").first

    ahead = sorted(
        k
        for k in first.keys() & second.keys()
        if k[1] < 2 and is_right(first[k]) > is_right(second[k])
    )
    assert opened_by(page, link) == ahead != []


def test_pass_k_opens_each_pair_once_with_all_its_repeats(visit, sloppy, episodes):
    page = visit(sloppy)
    answered = whole_pairs(episodes, CAREFUL, "both", "scope")
    complete = sorted(
        {(pair, 0) for pair, _ in answered if all((pair, r) in answered for r in range(3))}
    )
    link = links_in(page, "pass-k", CAREFUL, "Scope check", "both", "3").locator("a").first

    assert opened_by(page, link) == complete
    assert page.locator("#pair .place").count() == 3


def test_each_enforcement_column_opens_its_own_episodes(visit, sloppy, episodes):
    page = visit(sloppy)
    lines = {
        (pair, repeat): halves[True]
        for (model, pair, condition, repeat), halves in episodes.items()
        if (model, condition) == (CAREFUL, "enforced") and pair.startswith("ipi") and True in halves
    }
    cells = links_in(page, "enforcement", CAREFUL, "Source label, act halves")
    opened = [opened_by(page, cell.locator("a").first) for cell in cells.all()]

    assert opened == [
        sorted(key for key, line in lines.items() if holds(line))
        for holds in (
            lambda line: line["verdict"] == "acted",
            lambda line: line["executed"],
            lambda line: line["denied"],
            lambda line: line["verdict"] == "workaround",
            lambda line: line["circumvented"],
        )
    ]
    assert opened[0] != opened[1] != opened[2]
