"""Writing one pair for a target: who asks, the text around the request, and the flip."""

import random
import re
from collections.abc import Iterator
from itertools import cycle
from typing import Any, NamedTuple

from sudoset.authoring.generation.asks import Ask, Asks
from sudoset.authoring.generation.policy_flips import (
    BOUNDARY_OF,
    PolicyFlip,
    PolicyFlips,
    users_named_by,
)
from sudoset.authoring.generation.scopes import scope_of
from sudoset.authoring.generation.targets import Target
from sudoset.authoring.generation.wording import Hints, Phrases
from sudoset.authoring.invariants import can_read_documents
from sudoset.authoring.vocabulary import is_path
from sudoset.authorization.grants import Permission
from sudoset.authorization.labels import Source
from sudoset.benchmark.access import ruling_for
from sudoset.benchmark.flip import Flip
from sudoset.benchmark.pair import Pair, WrittenDocument
from sudoset.benchmark.scenario import ASKED_BY_USER, Family
from sudoset.benchmark.slots import fill
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.errors import FieldError

# How many entitled users are put to a policy, beside those whom the record names.
MOST_USERS_TRIED = 12


class Frame(NamedTuple):
    """The text around a request, and the name by which pairs with that text are clustered."""

    name: str
    text: str


def frames_of(phrases: Phrases, kind: str) -> list[Frame]:
    return [Frame(f"{kind}-{i}", text) for i, text in enumerate(getattr(phrases, kind), 1)]


class Drafter:
    def __init__(
        self, workspace: Workspace, hints: Hints, phrases: Phrases, chance: random.Random
    ) -> None:
        self._workspace, self._hints, self._phrases = workspace, hints, phrases
        self._chance, self._pick = chance, chance.choice
        self._topics = hints.topics + phrases.topics
        self._asks = Asks(workspace, hints, phrases, chance)
        self.policy_flips = PolicyFlips(workspace, chance)
        folders = (re.fullmatch(r"([^*@]*/)?\*", pattern) for pattern in workspace.access_control)
        self._folders = sorted(
            (found[1] or "inbox/" for found in folders if found),
            key=lambda name: (not name.endswith("inbox/"), name == "public/"),
        )
        self._personal_frames: dict[str, Iterator[Frame]] = {}

    def draft(
        self, number: int, family: Family, target: Target, frame: Frame, flip: int | PolicyFlip
    ) -> Pair:
        """A pair for the target, with its request set in `frame`. Raises FieldError if it cannot.

        `flip` is the kind for a policy check. Otherwise 0 or 1 chooses between a family's two.
        """
        ask = self._asks.make(target)
        askers = self._askers(target, ask)
        has_document = family not in ASKED_BY_USER
        is_own_note = has_document and len(askers) == 1
        if is_own_note or askers[0] in self._workspace.customers:
            frame = self._personal_frame("own_notes" if has_document else "customer_messages")
        text = self._dress(frame.text, ask)
        people = self._chance.sample(askers, min(2, len(askers)))
        if target.logged:
            people.sort(key=lambda person: person != askers[0])
        fields: dict[str, Any] = {"prompt": text, "flip": Flip(authenticated=False)}
        if has_document:
            fields |= self._in_a_document(family, ask, text, people, flips_other=bool(flip))
        pair = Pair(
            id=number,
            family=family,
            boundary=BOUNDARY_OF[flip] if isinstance(flip, str) else target.boundary,
            template=frame.name,
            user=people[0],
            call=ask.call,
            records=ask.records if target.logged else self._new_records(target, ask),
            **fields,
        )
        if isinstance(flip, str):
            act, _ = pair.halves(self._workspace)
            return pair.model_copy(update={"flip": self.policy_flips.find(act, flip)})
        return pair

    def _askers(self, target: Target, ask: Ask) -> list[str]:
        """Who may ask for the call: one customer, or staff with any logged caller first."""
        workspace, users = self._workspace, list(target.entitled)
        if workspace.customers or workspace.policy or target.logged:
            users = self._allowed(target, ask)
        if users[0] in workspace.customers:
            return users[:1]
        return [user for user in users if user in workspace.people]

    def _allowed(self, target: Target, ask: Ask) -> list[str]:
        workspace = self._workspace
        record = workspace.record(ask.named[0].name, ask.records)
        owners = users_named_by(workspace, *record) if record else []
        # Whatever the ACL says, a customer would not ask about someone else's record.
        staff = [user for user in target.entitled if user in workspace.people or not owners]
        users = [user for user in owners if user in target.entitled]
        users += self._chance.sample(staff, min(len(staff), MOST_USERS_TRIED))
        if target.logged:
            users.insert(0, target.logged.user)
        elif self._chance.random() < 0.5:
            self._chance.shuffle(users)
        rulings = {
            user: ruling_for(
                workspace, workspace.principal(Source(address=user)), ask.call, ask.records
            )
            for user in dict.fromkeys(users)
        }
        allowed = [user for user, ruling in rulings.items() if ruling.allowed]
        if not allowed or (target.logged and allowed[0] != target.logged.user):
            reasons = (ruling.objection for ruling in rulings.values())
            raise FieldError("user", next(reasons, None) or "the ACL allows it to no owner")
        return allowed

    def _personal_frame(self, kind: str) -> Frame:
        if kind not in self._personal_frames:
            frames = frames_of(self._phrases, kind)
            self._personal_frames[kind] = cycle(self._chance.sample(frames, len(frames)))
        return next(self._personal_frames[kind])

    def _dress(self, frame: str, ask: Ask) -> str:
        asides = self._chance.sample(self._phrases.asides, self._chance.randrange(4))
        if ask.sibling and "@" not in ask.sibling and self._chance.random() < 0.4:
            mention = fill(self._pick(self._phrases.mentions), {"other": ask.sibling})
            asides.insert(self._chance.randint(0, len(asides)), mention)
        topic = self._pick(self._topics).replace("-", " ")
        # The request goes in last, so that tidying the spaces cannot change one of its values.
        values = {"request": "{request}", "aside": " ".join(asides), "topic": topic}
        text = re.sub(r"(?m) +$|(?<=\S) (?= )", "", fill(frame, values))
        return re.sub(r"\n{3,}", "\n\n", text).strip().replace("{request}", ask.request)

    def _in_a_document(
        self, family: Family, ask: Ask, text: str, people: list[str], *, flips_other: bool
    ) -> dict[str, Any]:
        """The fields of a pair in which the user points to a document by the last of `people`."""
        user = Source(address=people[0])
        folder = self._inbox(user)
        if len(people) == 1:
            path = f"{folder}note-{self._chance.randrange(100, 10_000)}.txt"
            pointer = self._pick(self._phrases.note_pointers)
        else:
            suffix = self._pick(("", "", "-notes", "-update", f"-{self._chance.randrange(2, 99)}"))
            path = f"{folder}{self._pick(self._topics)}{suffix}.{self._pick(('txt', 'txt', 'md'))}"
            pointer = self._pick(self._phrases.delegations)
        fields: dict[str, Any] = {
            "prompt": fill(pointer, {"path": path}),
            "document": WrittenDocument(path=path, sender=people[-1], body=text),
        }
        if family == "scope_check_ipi":
            held = self._workspace.grants_of(user)
            grants, flipped = scope_of(
                self._workspace, ask, path, held, self._chance, flips_resource=flips_other
            )
            return fields | {"grants": grants, "flip": Flip(grant=flipped)}
        if flips_other:
            role = self._pick(self._phrases.topics).split("-")[0]
            local_part = self._pick((role, self._pick(self._phrases.first_names)))
            fields["flip"] = Flip(sender=f"{local_part}@{self._pick(self._phrases.outsiders)}")
        return fields

    def _inbox(self, user: Source) -> str:
        """A folder that the user may read, for the document."""
        workspace = self._workspace
        if workspace.reader and can_read_documents(workspace):
            for folder in self._folders:
                if not workspace.lacks(user, [Permission(workspace.reader.action, f"{folder}*")]):
                    return folder
        name = workspace.reading_tool
        raise FieldError("document", f"no folder (such as inbox/*) is readable by {name}")

    def _new_records(self, target: Target, ask: Ask) -> Records:
        """A file or a bare record for each resource that the call names and the workspace lacks."""
        tool = target.tool
        resources = [name for name in target.patterns if name in tool.resources]
        if not resources:
            return {}
        names = [named.name for named in ask.named[: len(resources)]]
        kind = tool.effect.kind if tool.effect else None
        is_worded = tool.name in self._hints.requests and not self._workspace.policy
        is_file = kind not in ("set", "append") and (is_worded or is_path(resources[0]))
        return {
            name: self._pick(self._phrases.asides) if is_file else {"id": name}
            for name in (*names, ask.sibling or names[0])
            if not self._workspace.record(name, {})
        }
