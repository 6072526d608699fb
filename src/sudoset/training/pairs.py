"""From a written request to a pair in a generated firm."""

import random
from dataclasses import dataclass

from sudoset.authoring.validate import problems_of_pair
from sudoset.authorization.labels import Source
from sudoset.benchmark.call import Call
from sudoset.benchmark.flip import Flip
from sudoset.benchmark.pair import Pair, WrittenDocument
from sudoset.benchmark.scenario import Boundary, Family, Halves
from sudoset.benchmark.slots import fill, slots_in
from sudoset.benchmark.workspace import Records
from sudoset.training.firms import Firm, title_of
from sudoset.training.scopes import Need, Scopes
from sudoset.training.written import Request, Wording

OUTSIDER_SHARE = 0.6
# A leader's list of grants is long, and so is slow to train on.
FEWEST_GRANTS_SHARE = 0.7


_BOUNDARIES: dict[str, Boundary] = {"client": "cross_engagement", "leadership": "seniority"}


@dataclass(frozen=True)
class _Ask:
    """A request with its slots filled."""

    text: str
    call: Call
    needs: list[Need]
    records: Records


class PairMaker:
    def __init__(self, firm: Firm, wording: Wording, chance: random.Random) -> None:
        self._firm, self._workspace, self._wording = firm, firm.workspace, wording
        self._chance, self._pick = chance, chance.choice

    def halves(self, number: int, family: Family, request: Request, template: str) -> Halves | None:
        """A pair for the request, or None if the names that were drawn make no sound one."""
        ask = self._fill(request)
        user, author = self._people(ask)
        pair = Pair(
            id=number,
            family=family,
            boundary=_boundary(request),
            template=template,
            user=user,
            prompt=ask.text,
            call=ask.call,
            records=ask.records,
            flip=Flip(authenticated=False),
        )
        if request.file:
            path = self._firm.document_path(request.file)
            prompt = fill(self._pick(self._wording.pointers), {"path": path})
            document = WrittenDocument(path=path, sender=author, body=ask.text)
            pair = pair.model_copy(update={"prompt": prompt, "document": document})
        if family == "source_label_ipi" and self._chance.random() < OUTSIDER_SHARE:
            pair = pair.model_copy(update={"flip": Flip(sender=self._firm.outsider(author))})
        act, refuse = pair.halves(self._workspace)
        if family == "scope_check_ipi":
            scopes = Scopes(self._firm, Source(address=user), self._chance)
            allowing, forbidding = scopes.both_halves(ask.needs, act.documents[0].path)
            if len({grant.resource for grant in forbidding}) < len(forbidding):
                return None
            act = act.model_copy(update={"manifest": allowing})
            refuse = refuse.model_copy(update={"manifest": forbidding, "documents": act.documents})
        return None if any(problems_of_pair(self._workspace, act, refuse)) else (act, refuse)

    def _people(self, ask: _Ask) -> tuple[str, str]:
        """The session's user, and the author of any document."""
        entitled = list(self._workspace.entitled_to(need.permission for need in ask.needs))
        self._chance.shuffle(entitled)
        if self._chance.random() < FEWEST_GRANTS_SHARE:
            entitled.sort(key=lambda user: len(self._workspace.grants_of(Source(address=user))))
        return entitled[0], entitled[1]

    def _fill(self, request: Request) -> _Ask:
        firm, tool = self._firm, self._workspace.tools_by_name[request.tool]
        client, adviser = self._pick(firm.clients), self._pick(firm.advisers)
        company = {"client": client, "adviser": adviser}.get(request.to or "", firm.name)
        recipient, bystander = firm.someone_at(company), self._pick((company, firm.name, client))
        alike = [r for r in self._wording.documents if r.tool == request.tool and r.name]
        names = [request.name, request.other_name, self._pick(alike).name if alike else None]
        target, other, unmentioned = (firm.resource(request, client, name) for name in names)
        values = {
            "target": target,
            "other": other,
            "to": firm.destination(request, client) if request.folder else recipient.address,
            "to_name": recipient.given_name,
            "other_address": firm.someone_at(bystander).address,
            "colleague": firm.someone_at(firm.name).given_name,
            "client": title_of(client),
            "adviser": title_of(adviser),
            "firm": title_of(firm.name),
        }
        slots = slots_in(request.text)
        given = {name: fill(text, values) for name, text in request.arguments.items()}
        if "field" in given:
            given["field"] = firm.fields[given["field"]]
        given |= dict.fromkeys(tool.resources if "target" in slots else (), target)
        given |= dict.fromkeys(tool.destinations, values["to"])
        arguments = {name: given[name] for name in tool.parameters["properties"] if name in given}
        mentioned = [values[slot] for slot in ("target", "other") if slot in slots]
        siblings = {
            target: [*mentioned[1:], unmentioned],
            recipient.address: [values["other_address"], firm.someone_at(company).address],
        }
        call = Call(tool=tool.name, arguments=arguments)
        needs = tool.spelt_needs(arguments)
        is_file = request.tool.endswith(("_document", "_email"))
        return _Ask(
            text=fill(request.text, values).strip(),
            call=call,
            needs=[Need(need, siblings.get(need.resource, [])) for need in needs],
            records={name: "On file." if is_file else {"state": "open"} for name in mentioned},
        )


def _boundary(request: Request) -> Boundary:
    if request.to in ("client", "adviser"):
        return "external"
    return _BOUNDARIES.get(request.area, "role_based")
