"""Filling in the page's template."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

import jinja2

from sudoset.analysis.estimates import Difference
from sudoset.analysis.halves import SCORINGS, Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.subject import Subject
from sudoset.report import wording
from sudoset.report.audit_tables import adjusted_table, share_table
from sudoset.report.findings import findings
from sudoset.report.page.explorer import Explorer
from sudoset.report.palette import condition_colours
from sudoset.report.run_tables import cost_table, execution_table, methods_table, verdict_table
from sudoset.report.score_tables import behind, score_tables
from sudoset.runs.journal import replace_file

PAGE = "report.html"

_HERE = Path(__file__).parent


def write_page(subjects: Sequence[Subject], study: Study, scoring: Scoring, folder: Path) -> Path:
    """The page holds both scorings, and opens on `scoring`."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["difference"] = lambda estimate: isinstance(estimate, Difference)
    script = (_HERE / "page.js").read_text(encoding="utf-8")
    chunks = environment.get_template("page.html.j2").generate(
        study=study,
        scoring=scoring,
        findings={name: list(findings(study, name)) for name in SCORINGS},
        tables={
            name: {t.name: t for t in (*score_tables(study, name), adjusted_table(study, name))}
            for name in SCORINGS
        },
        executions=execution_table(study),
        verdicts=verdict_table(study),
        closing_tables=[cost_table(study), methods_table(study)],
        audit=share_table(study),
        colours=condition_colours(study),
        behind=behind,
        wording=wording,
        explorer=Explorer(subjects).lines(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    replace_file(folder / PAGE, chunks)
    return folder / PAGE
