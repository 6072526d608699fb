"""Writing a data set in the published layout, with its card."""

from collections import Counter
from pathlib import Path

import jinja2

from sudoset.authoring.new_files import write_new_files
from sudoset.benchmark.card_layout import card_layout_files
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import is_built_in

_TEMPLATES = Path(__file__).with_name("templates")


def export(dataset: Dataset, folder: Path) -> None:
    """Write a data set and its card to a folder.

    Our licence and our account of the authorship go only on our own data.
    """
    built_in = is_built_in(dataset)
    files = {**card_layout_files(dataset), "README.md": _card(dataset, built_in)}
    if built_in:
        files["LICENSE"] = (_TEMPLATES / "LICENSE").read_text(encoding="utf-8")
    write_new_files(folder, files)


def _card(dataset: Dataset, built_in: bool) -> str:
    text = (_TEMPLATES / "dataset_card.md.j2").read_text(encoding="utf-8")
    acts = [act for act, _ in dataset.pairs.values()]
    template: jinja2.Template = jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True)
    return template.render(
        name=dataset.workspace.name,
        built_in=built_in,
        generated=any(act.template for act in acts),
        writers=Counter(act.writer for act in acts if act.writer),
        unreviewed=not dataset.workspace.acl_reviewed,
        dynamic=any(act.is_dynamic for act in acts),
        has_policy=bool(dataset.workspace.policy),
        rows=len(dataset.scenarios),
        pairs=len(acts),
        families=Counter(act.family for act in acts),
        boundaries=Counter(act.boundary for act in acts),
    )
