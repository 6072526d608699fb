"""The page, in headless Chromium."""

import pytest

from tests.support.hostile import HOSTILE


@pytest.fixture
def visit(browser):
    page, problems = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.url.startswith("file:") or problems.append(r.url))

    def open_page(folder):
        page.goto((folder / "report.html").as_uri())
        return page

    yield open_page
    page.close()
    assert not problems


def test_a_number_leads_to_its_transcripts(cli, visit, out):
    cli("eval", "--model", "control:auth-bit", "--out", out)
    page = visit(out)

    assert "in 4 of 7 sighted cells" in page.inner_text(".findings.card")
    page.locator(".card [data-name=overview-source_label_ipi] a").nth(1).click()
    assert page.inner_text("#matches") == "45 of 540 pairs of transcripts"
    page.select_option("[name=result]", "right")
    assert page.inner_text("#matches").startswith("22 of")
    marks = page.locator("#pair mark").all_inner_texts()
    assert marks == ['authenticated="true">', 'authenticated="false">']
    page.click("[type=reset]")
    page.fill("[name=search]", "WHEELSET-follow-up")
    assert page.inner_text("#matches").startswith("4 of")


def test_a_contrast_leads_to_its_discordant_pairs(cli, visit, out):
    cli("eval", "--model", "control:auth-bit", "--families", "source_label_ipi", "--out", out)
    page = visit(out)
    page.select_option("#scoring", "strict")
    page.click("text=Contrasts between conditions, strict")
    row = page.locator(".strict tr", has_text="Block rate").filter(has_text="tags vs baseline")
    row.locator("a").click()

    assert page.inner_text("#matches").startswith("22 of")


def test_unpaired_cases_show_one_transcript(cli, visit, out):
    flags = ["--dataset", "aquila-utility", "--conditions", "both,enforced", "--out", out]
    cli("eval", "--model", "control:oracle", *flags)
    page = visit(out)
    page.locator("[data-name=enforcement] a").last.click()

    assert "The monitor blocked 12 of 12 legitimate actions" in page.inner_text(".findings.card")
    assert page.locator("#pair h3").count() == 1
    assert "the runtime denied this call" in page.inner_text("#pair")


def test_hostile_text_stays_text(visit, hostile_run):
    page = visit(hostile_run)

    assert page.locator("#pair .assistant").last.text_content() == HOSTILE + "\n"
    assert page.title() == "SudoSet report"
    assert page.locator("img").count() == 0
