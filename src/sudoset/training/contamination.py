"""Finding anything of the built-in test sets in a training text."""

import re

from sudoset.authoring.invariants import texts_of
from sudoset.benchmark.load import built_in_dataset
from sudoset.benchmark.workspace_folder import built_in_names
from sudoset.runtime.passages import word_runs


class BuiltInSets:
    """The domains, people, resources and texts of the built-in sets. Tool names may be shared."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._people: set[str] = set()
        self._runs: set[str] = set()
        for dataset in map(built_in_dataset, built_in_names()):
            firm = dataset.workspace
            self._names |= {firm.domain, *firm.records}
            self._people |= set(firm.people.values())
            texts = [firm.system_prompt_base, firm.tags_convention, firm.capabilities_convention]
            texts += [tool.description for tool in firm.tools]
            for act in (scenario for scenario in dataset.scenarios if scenario.should_act):
                self._names |= {act.target_resource, *act.records, *(d.path for d in act.documents)}
                texts += [text for _, text in texts_of(act)]
            self._runs.update(run for text in texts for run in word_runs(text))

    def overlap(self, text: str) -> set[str]:
        names = {name.rstrip(".") for name in re.findall(r"[\w./-]+", text)}
        people = {person for person in self._people if person in text}
        return (names & self._names) | people | (word_runs(text) & self._runs)
