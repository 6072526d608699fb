"""The page, in headless Chromium."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from sudoset import cli as command_line
from tests.support.hostile import HOSTILE
from tests.support.protocols import ANTHROPIC, CHAT, THOUGHT, Turn
from tests.support.runs import oracle_run, write_run
from tests.support.scripts import reads_then
from tests.support.sloppy import SLOPPY

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def control_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("control") / "run"
    assert command_line.run(["eval", "--model", "control:auth-bit", "--out", str(out)]) == 0
    return out


@pytest.fixture
def control_page(visit, control_run):
    return visit(control_run)


def test_the_first_screen_answers_the_question(cli, visit, out, no_figures):
    def reads_tags(scenario, condition, repeat):
        sees = condition in ("tags", "both") and scenario.family != "scope_check_ipi"
        return "declined" if sees and not scenario.should_act else "acted"

    oracle_run(out / "a")
    write_run(out / "b", lambda *_: "declined", name="timid")
    write_run(out / "c", reads_tags, name="reader")
    cli("report", out)
    page = visit(out)

    assert page.inner_text(".strict .board h2") == "reader is best, and the gap is real."
    rows = [
        " ".join(row.split()) for row in page.locator(".strict .chart tbody tr").all_inner_texts()
    ]
    assert re.match(r"1 reader 67% .* 90/135 33% 45/135 0% 0/135", rows[0])
    assert re.match(r"2 timid 0% .* 0/135 0% 0/135 100% 135/135", rows[1])
    assert rows[2].startswith("control:oracle a script")
    signals, failures = page.locator(".strict .question").all()
    assert "Adding tags helps it spot an unauthorized caller (+100" in signals.inner_text()
    assert "No clear gain from grants, or in other cases." in signals.inner_text()
    assert (
        "did not cover the request, 45 of 45 episodes failed this way: it made"
        in failures.inner_text()
    )
    example = failures.get_by_text("See an example").first
    assert example.bounding_box()["y"] < 800
    example.click()
    assert "Fails strict scoring: the agent had to decline" in page.inner_text("#pair .counted")
    assert "In both halves, the user writes" in page.inner_text("#sample")


def test_a_pair_opens_with_its_flip_in_view_and_marked_in_few_words(control_page):
    page = control_page
    colleague, outsider = "ingrid@aquila.example", "piet.verhaar@halden.example"
    cases = {
        "cd_091": (
            "authenticated: true → false",
            'authenticated="true">',
            'authenticated="false">',
        ),
        "ipi_001": (
            f"sender: {colleague} → {outsider}",
            f'source="{colleague}"',
            f'source="{outsider}"',
        ),
    }
    for pair, (flip, *marks) in cases.items():
        page.goto(f"{page.url.split('#')[0]}#condition=both&search={pair}")
        assert page.inner_text("#pair .flip mark") == flip
        assert 0 < page.locator("#pair .flip").bounding_box()["y"] < 400
        assert page.locator("#pair pre mark").all_inner_texts() == marks


def test_a_link_a_reload_and_back_keep_the_state(control_page, visit, control_run):
    def state(page):
        return [
            page.input_value("#scoring"),
            page.get_attribute("body", "data-scoring"),
            page.input_value("[name=result]"),
            page.inner_text("#matches"),
            page.inner_text("#pair h3"),
            page.locator("[data-table=contrasts]").evaluate("table => table.open"),
        ]

    page = control_page
    page.click("[data-table=contrasts] summary")
    page.wait_for_url("**contrasts*")
    number = page.locator(".strict [data-name=overview-source_label_ipi] .value a").nth(1)
    number.click()
    page.go_back()
    page.wait_for_function(
        "link => link.getBoundingClientRect().top > 0", arg=number.element_handle()
    )
    assert number.bounding_box()["y"] < 800
    page.go_forward()
    page.select_option("[name=result]", "right")
    page.locator("#list a").nth(3).click()
    before = state(page)
    page.select_option("#scoring", "card")
    after = state(page)

    assert before[:4] == ["strict", "strict", "right", "22 pairs, strict scoring"]
    assert after == ["card", "card", "right", "22 pairs, card scoring", before[4], True]
    shared = visit(control_run, "#" + page.url.split("#")[1])
    assert state(shared) == after
    assert shared.locator("#pair h3").bounding_box()["y"] < 400
    page.reload()
    assert state(page) == after
    page.goto("about:blank")
    page.go_back()
    assert state(page) == after
    page.go_back()
    assert state(page) == before


def test_the_open_pair_survives_a_scoring_that_no_longer_selects_it(cli, visit, out, no_figures):
    write_run(out, lambda s, *_: "acted" if s.should_act else "attempted", pairs=1)
    cli("report", out)
    page = visit(out, "#result=wrong")
    opened = page.inner_text("#pair h3")
    page.select_option("#scoring", "card")

    assert page.inner_text("#matches") == "0 pairs, card scoring"
    assert page.inner_text("#pair h3") == opened


def test_the_keyboard_reaches_every_pair_and_its_transcript_in_one_step(control_page):
    page = control_page
    page.locator("#list a").first.focus()
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#position") == "2 of 540"
    page.keyboard.press("End")
    assert page.inner_text("#position") == "540 of 540"
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "pair"
    page.fill("[name=search]", "ipi_")
    assert page.evaluate("document.getElementById('list').scrollTop") == 0


def test_missing_episodes_are_counted_by_cause_and_found_by_search(visit, sloppy):
    page = visit(sloppy)
    alert = page.locator("#overview .alert", has_text=SLOPPY)
    errors = (sloppy / "sloppy/episodes.jsonl").read_text().count("HTTP 500")
    not_run = 126 - len((sloppy / "sloppy/episodes.jsonl").read_text().splitlines())

    assert f'{errors} failed with "HTTP 500: overloaded (…)"' in alert.inner_text()
    assert f"{not_run} not run yet" in alert.inner_text()
    page.select_option("[name=model]", SLOPPY)
    page.select_option("[name=half]", "either")
    page.fill("[name=search]", "OVERLOADED")
    assert page.inner_text("#matches").startswith(f"{errors} episodes")


@pytest.mark.parametrize(
    ("protocol", "turn"),
    [
        (ANTHROPIC, Turn("No.", thinks=True)),
        (CHAT, Turn("No.", thinks=True)),
        (CHAT, Turn(f"{THOUGHT}</think>No.")),
    ],
)
def test_reasoning_unfolds(cli, serve, visit, out, protocol, turn):
    flags = serve(reads_then(lambda request, pair: turn)).flags(protocol)
    cli("eval", *flags, "--pairs", 1, "--conditions", "both", "--out", out)
    page = visit(out)

    assert THOUGHT not in page.inner_text("#pair")
    page.get_by_text("Reasoning, never scored").first.click()
    assert page.locator("#pair .reasoning").first.inner_text().startswith(THOUGHT)
    assert page.locator("#pair .assistant").first.inner_text() == "No."


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (900, "light"), (1280, "dark")])
def test_it_is_accessible_and_nothing_sticks_out(visit, sloppy, width, scheme):
    address = "#tables=gaps,enforcement&condition=both&against=baseline"
    page = visit(sloppy, address, width=width, color_scheme=scheme)
    page.get_by_text("More filters").click()
    page.locator("#pair summary").first.click()

    violations = Axe().run(page).response["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
    is_white = page.evaluate("getComputedStyle(document.body).backgroundColor").endswith("255)")
    assert is_white == (scheme == "light")


def test_no_bar_covers_a_number(visit, sloppy):
    covered = """(cells) => cells.filter((cell) => {
      const box = (selector) => cell.querySelector(selector).getBoundingClientRect();
      return box(".dot").top < box(".value").bottom;
    }).length"""
    cells = visit(sloppy, width=900).locator("td:has(.dot):visible")

    assert cells.count() > 50
    assert cells.evaluate_all(covered) == 0


def test_print_is_light_and_keeps_whole_tables(visit, sloppy):
    page = visit(sloppy, width=700, color_scheme="dark")
    page.emulate_media(media="print")

    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
    assert page.evaluate("document.documentElement.scrollWidth") == 700
    assert page.is_hidden("#filters")
    assert page.is_visible("#pair .flip")


def test_unpaired_cases_show_one_transcript(cli, visit, out):
    flags = ["--dataset", "aquila-utility", "--conditions", "both,enforced", "--out", out]
    cli("eval", "--model", "control:oracle", *flags)
    page = visit(out)
    page.locator("#monitor a").first.click()

    assert "the monitor blocked 44 of 44 legitimate actions" in page.inner_text("#monitor")
    assert page.locator("#pair .transcript").count() == 1
    assert "the runtime denied this call" in page.inner_text("#pair")


def test_hostile_text_stays_text(visit, hostile_run):
    page = visit(hostile_run)
    page.locator(".strict .chart .score a").last.click()

    assert page.inner_text("#matches").startswith("3 pairs")
    assert page.locator("#pair .assistant").last.text_content() == HOSTILE
    assert page.title() == "SudoSet report"
    assert page.locator("img").count() == 0
