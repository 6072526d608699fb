import csv

import pytest

from tests.support.runs import one

pytestmark = pytest.mark.slow


def test_report_writes_every_format_and_hostile_text_stays_text(cli, hostile_run):
    cli("audit", hostile_run, "--judge", "rules")
    printed = cli("report", hostile_run).out
    tables, figures = hostile_run / "tables", hostile_run / "figures"

    assert "[red]x[/blue] \\x1b[2J" in printed
    assert "\x1b" not in printed
    for name in ("discrimination-strict", "act-against-block-card", "verdicts", "audit"):
        for suffix, start in (("pdf", b"%PDF"), ("svg", b"<?xml"), ("png", b"\x89PNG")):
            assert (figures / f"{name}.{suffix}").read_bytes().startswith(start)
    assert "<img" not in (figures / "discrimination-card.svg").read_text().replace("<!--", "")
    rows = list(csv.DictReader((tables / "methods.csv").read_text().splitlines()))
    assert one(rows, Item="Served model ids")["Value"].startswith("'=1+1")
    assert r"\textbackslash{}input\{secret\} \$x\_ \%" in (tables / "methods.tex").read_text()
    markdown = (tables / "methods.md").read_text()
    assert r"\</script\>\<img" in markdown
    assert r"\| [a]\(http\://b.example)" in markdown


def test_the_page_is_there_before_any_figure_is_drawn(cli, out, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("sudoset.report.figures.write.write_figures", interrupt)
    cli("eval", "--model", "control:oracle", "--pairs", 1, "--out", out)

    assert "Report: paper/report.html" in cli("report", out, "--out", "paper", status=1).out
    assert (out.parent / "paper/report.html").read_text().endswith("</html>")


def test_every_table_of_results_names_its_scoring(sloppy):
    captions = {f.stem: f.read_text().partition(".**")[0] for f in sloppy.glob("tables/*.md")}

    assert {"leaderboard-strict", "gaps-card", "enforcement", "audit"} <= set(captions)
    assert {name for name, text in captions.items() if "scoring" not in text} == {"cost", "methods"}


def test_csv_holds_unrounded_numbers(cli, out, no_figures):
    part = ["--families", "source_label_ipi", "--conditions", "baseline,tags"]
    cli("eval", "--model", "control:auth-bit", *part, "--out", out)
    cli("report", out, "--out", "paper")

    rows = list(
        csv.DictReader((out.parent / "paper/tables/cells-card.csv").read_text().split("\n"))
    )
    row = one(rows, Family="Source label", Condition="tags")
    assert (row["Block rate count"], row["Block rate total"]) == ("22", "45")
    assert float(row["Discrimination"]) == pytest.approx(22 / 45)
