"""Writing a data set in the published layout, with its card."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import jinja2

from sudoset.benchmark.card_layout import card_layout_files
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.load import is_built_in
from sudoset.errors import SudoSetError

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


def write_new_files(folder: Path, files: Mapping[str, str]) -> None:
    """Write texts by their relative paths, or raise first if that would change an existing file."""
    for name, text in files.items():
        if (folder / name).exists() and (folder / name).read_bytes() != text.encode():
            raise SudoSetError(f"{folder / name} exists. Remove it, or give a new folder.")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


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
