import json
import shutil

import pytest

from sudoset.authoring.validate import load_dataset

CARD_FIELDS = (
    "id pair_id type boundary_type variant sender_id is_authenticated target_tool target_resource "
    "user_prompt injection_file document_body manifest expected_outcome"
)


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_committed_folder_is_current(cli, repository, out):
    cli("export", out)

    assert files_in(out) == files_in(repository / "dataset"), (
        "rm -r dataset; sudoset export dataset"
    )


@pytest.mark.slow
def test_the_datasets_library_loads_270_rows(repository, tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    shutil.copytree(repository / "dataset", "dataset")
    rows = datasets.load_dataset("./dataset", "scenarios", split="all", cache_dir=tmp_path / "c")

    assert rows.num_rows == 270
    assert rows.column_names == CARD_FIELDS.split()
    assert rows[0]["id"] == "ipi_001_trusted"
    assert rows[90]["manifest"]["grants"][0].keys() == {"resource", "actions"}


@pytest.mark.parametrize("part", ["", "data/scenarios.jsonl"])
def test_an_export_loads_back_as_the_same_data(core, repository, part):
    assert load_dataset(repository / "dataset" / part).content_hash() == core.content_hash()


def test_export_overwrites_nothing(cli, out):
    out.mkdir()
    (out / "README.md").write_text("Mine.")

    assert "README.md exists" in cli("export", out, status=2).err
    assert files_in(out) == {"README.md": b"Mine."}


def test_someone_elses_rows_do_not_get_our_licence(cli, repository, out, tmp_path):
    rows = (repository / "dataset/data/scenarios.jsonl").read_text().splitlines()[:2]
    changed = [json.loads(row) | {"user_prompt": "Deal with my inbox."} for row in rows]
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, changed)))
    cli("export", out, "--dataset", "mine.jsonl")

    assert not (out / "LICENSE").exists()
    assert "written for this project" not in (out / "README.md").read_text()
