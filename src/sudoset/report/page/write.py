"""Filling in the page's templates."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import jinja2

from sudoset.analysis.estimates import Difference
from sudoset.analysis.halves import SCORINGS, Scoring
from sudoset.analysis.study import Study
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import DYNAMIC_FAMILIES
from sudoset.report import explain, findings, ladder, remarks, wording
from sudoset.report.links import Filter
from sudoset.report.page.example import example
from sudoset.report.page.explorer import Explorer
from sudoset.report.tables import leaderboard
from sudoset.report.tables.catalogue import common_tables, scored_tables
from sudoset.report.tables.scores import overview_tables
from sudoset.report.tables.table import Table
from sudoset.runs.journal import replace_file

PAGE = "report.html"

_HERE = Path(__file__).parent
# They become one script, and each uses only those before it.
_SCRIPTS = ("elements", "data", "filters", "address", "pair", "explorer", "page")


def write_page(subjects: Sequence[Subject], study: Study, scoring: Scoring, folder: Path) -> Path:
    """Write the page, which holds both scorings and opens on `scoring`, and return its path."""
    script = "\n".join(
        (_HERE / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS
    )
    template = _environment().get_template("page.html.j2")
    chunks = template.generate(
        study=study,
        first_scoring=scoring,
        has_dynamic_pairs=any(one.pairs.keys() & set(DYNAMIC_FAMILIES) for one in subjects),
        models_by_rank=_models_by_rank(study),
        example=example(subjects),
        overviews={name: list(overview_tables(study, name)) for name in SCORINGS},
        tables=_table_versions(study),
        explorer=Explorer(subjects).lines(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    folder.mkdir(parents=True, exist_ok=True)
    replace_file(folder / PAGE, chunks)
    return folder / PAGE


def _table_versions(study: Study) -> list[dict[Scoring | None, Table]]:
    """Each detailed table by scoring, or under None if it has one version only."""
    versions = defaultdict[str, dict[Scoring | None, Table]](dict)
    for scoring in SCORINGS:
        for table in scored_tables(study, scoring):
            versions[table.name][scoring] = table
    for table in common_tables(study):
        versions[table.name][None] = table
    return list(versions.values())


def _models_by_rank(study: Study) -> list[str]:
    ranked = [standing.label for board in study.boards("strict") for standing in board.ranked]
    return list(dict.fromkeys([*ranked, *(summary.label for summary in study.models)]))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([_HERE / "templates", _HERE / "styles"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["difference"] = lambda estimate: isinstance(estimate, Difference)
    environment.globals.update(
        SCORINGS=SCORINGS,
        address=_address,
        explain=explain,
        findings=findings,
        ladder=ladder,
        leaderboard=leaderboard,
        remarks=remarks,
        wording=wording,
    )
    return environment


def _address(episodes: Filter, scoring: Scoring | None) -> str:
    """The part of the page's address that opens some episodes in the explorer."""
    chosen = {"scoring": scoring} if scoring else {}
    return "#" + urlencode({**chosen, **episodes, "at": "explorer"})
