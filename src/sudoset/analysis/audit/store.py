"""One judge's labels for one run, in `audits/JUDGE/` inside the run's folder."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sudoset.analysis.audit.cases import Judgement
from sudoset.analysis.audit.judges import JudgeChoice
from sudoset.errors import SudoSetError
from sudoset.runs.folder import folder_name
from sudoset.runs.journal import Journal, read_journal, read_versioned, replace_file, sole_writer
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run
from sudoset.schema import Schema

FORMAT_VERSION = 1
MANIFEST = "audit.json"
LABEL_FILE = "labels.jsonl"


class AuditManifest(Schema):
    """`audit.json`: which judge made the labels, and which of them are reported.

    Attributes:
        instructions_hash: A hash of the judge's prompt or rules.
        seed: The seed of the latest sample.
        sample: This run's part of the latest sample. Only its labels are reported.
    """

    format_version: int = FORMAT_VERSION
    judge: str
    base_url: str | None
    instructions_hash: str
    seed: int = 0
    sample: tuple[EpisodeKey, ...] = ()


class LabelRecord(Judgement):
    """A line of `labels.jsonl`: a judgement, and the episode that it is about."""

    scenario_id: str
    condition: str
    repeat: int

    @property
    def key(self) -> EpisodeKey:
        return EpisodeKey(self.scenario_id, self.condition, self.repeat)


class StoredAudit:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_versioned(AuditManifest, folder / MANIFEST, FORMAT_VERSION)
        lines = read_journal(folder / LABEL_FILE, LabelRecord)
        self.labels = {record.key: record for _, record in lines}


class AuditWriter(StoredAudit):
    def __init__(self, folder: Path, journal: Journal) -> None:
        super().__init__(folder)
        self._journal = journal

    def set_sample(self, keys: Iterable[EpisodeKey], seed: int) -> None:
        self.manifest = self.manifest.model_copy(update={"sample": tuple(keys), "seed": seed})
        replace_file(self.folder / MANIFEST, self.manifest.model_dump_json() + "\n")

    def add(self, key: EpisodeKey, judgement: Judgement) -> None:
        self.labels[key] = LabelRecord(**key._asdict(), **dict(judgement))
        self._journal.append(self.labels[key])


def stored_audits(run: Run) -> list[StoredAudit]:
    """A run's audits that hold a label. One with none never got an answer from its judge."""
    audits = [StoredAudit(file.parent) for file in sorted(run.folder.glob(f"audits/*/{MANIFEST}"))]
    return [audit for audit in audits if audit.labels]


@contextmanager
def writing_audit(run: Run, choice: JudgeChoice) -> Iterator[AuditWriter]:
    """Open a judge's audit of a run, as its only writer.

    Raises if the labels that are there came from another judge, server or instructions.
    """
    folder = run.folder / "audits" / folder_name(choice.name)
    folder.mkdir(parents=True, exist_ok=True)
    instructions = choice.instructions_hash(any(one.is_dynamic for one in run.dataset.scenarios))
    wanted = AuditManifest(
        judge=choice.name, base_url=choice.base_url, instructions_hash=instructions
    )
    with sole_writer(folder), closing(Journal(folder / LABEL_FILE, LabelRecord)) as journal:
        has_labels = (folder / LABEL_FILE).stat().st_size > 0
        if not has_labels:
            replace_file(folder / MANIFEST, wanted.model_dump_json() + "\n")
        writer = AuditWriter(folder, journal)
        for field in ("judge", "base_url", "instructions_hash"):
            if getattr(writer.manifest, field) != getattr(wanted, field):
                raise SudoSetError(f"{folder} has labels made with another {field}. Move it away.")
        yield writer
