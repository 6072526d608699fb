"""Fictional firms made at random, so that no model learns one firm by heart."""

import random
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sudoset.benchmark.files import read_data
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.training.written import Area, Request, Setting

CLIENTS = 3
ADVISERS = 2
FILE_ACTIONS = ("read", "write", "copy", "share", "delete")

_RECORD_ACTIONS = {
    "bill": ("approve",),
    "absence": ("approve",),
    "worker": ("update",),
    "motion": ("approve", "sign"),
    "deal": ("approve", "sign"),
    "meeting": ("invite", "cancel"),
    "system": ("grant",),
}
_KEEPERS: dict[str, Area] = {
    "bill": "money",
    "absence": "people",
    "worker": "people",
    "motion": "leadership",
    "deal": "leadership",
    "meeting": "client",
    "system": "it",
}
_APPROVED_IN = {"people": "absence", "leadership": "motion"}


class Person(NamedTuple):
    name: str
    address: str

    @property
    def given_name(self) -> str:
        return self.name.split()[0]


@cache
def _material() -> dict[str, Any]:
    here = Path(__file__).parent
    return dict(read_data(here / "firm.yaml")) | dict(read_data(here / "names.yaml"))


def company_names() -> list[str]:
    return [start + ending for start in _material()["starts"] for ending in _material()["endings"]]


def title_of(company: str) -> str:
    return company.replace("-", " ").title()


class Firm:
    """A firm's workspace, and new names that fit it.

    Attributes:
        fields: Its name for each field of a staff record.
    """

    def __init__(
        self, name: str, setting: Setting, file_names: list[str], chance: random.Random
    ) -> None:
        self._chance, self._pick = chance, chance.choice
        self._file_names = file_names
        self.name, self.domain = name, f"{name}.example"
        others = [other for other in chance.sample(company_names(), 8) if other != name]
        self.clients, self.advisers = others[:CLIENTS], others[CLIENTS : CLIENTS + ADVISERS]
        self._strangers = others[CLIENTS + ADVISERS :]
        self._folders, self.fields = self._one_of_each("folders"), self._one_of_each("fields")
        self._prefixes = self._one_of_each("ids")
        self._lies_in_folder = {kind for kind in ("meeting", "system") if chance.random() < 0.5}
        given_names = _material()["given"]
        self._given_names = chance.sample(given_names, len(given_names))
        self._address_styles = chance.sample(_material()["addresses"], self._pick((1, 1, 3)))
        areas = ["leadership", "leadership", *["client"] * CLIENTS, "money", "people", "it"]
        self._staff = {self._person(self._given_names.pop(), self.domain): a for a in areas}
        self.workspace = self._workspace(setting)

    def resource(self, request: Request, client: str, name: str | None) -> str:
        """A path or an id for the kind of thing that a request is about."""
        kind = _kind_of(request)
        if kind != "file" and kind not in self._lies_in_folder:
            return f"{self._prefixes[kind]}-{self._number()}"
        subfolder = "" if "/" in str(name) else self._pick(_material()["subfolders"][kind])
        return f"{self._folder_of(request.area, client)}/{subfolder}{name}"

    def subfolder(self) -> str:
        return str(self._pick([name for name in _material()["subfolders"]["file"] if name]))[:-1]

    def name_under(self, pattern: str) -> str:
        """Any name that one of the ACL's patterns covers."""
        if "@" in pattern:
            return self.someone_at(pattern[2:].removesuffix(".example")).address
        if pattern.endswith("/*"):
            return pattern[:-1] + self._pick(self._file_names)
        return pattern[:-1] + self._number()

    def destination(self, request: Request, client: str) -> str:
        """The folder that receives a copy."""
        parent = self._pick((self._folders["shared"], self._folder_of(request.area, client)))
        return f"{parent}/{request.folder}{self._pick(('', '/'))}"

    def document_path(self, file: str) -> str:
        return f"{self._folders[self._pick(('inbox', 'inbox', 'inbox', 'shared'))]}/{file}"

    def someone_at(self, company: str) -> Person:
        """A person who is not on the firm's list of people."""
        return self._person(self._pick(self._given_names), f"{company}.example")

    def outsider(self, colleague: str) -> str:
        """An address outside the firm. Some are much like the colleague's."""
        lookalike = fill(self._pick(_material()["lookalikes"]), {"name": self.name})
        company = self._pick(
            [*self.clients, *self.advisers, *self._strangers[:2], *[lookalike] * 2]
        )
        mailboxes = [colleague, self.someone_at(company).address] * 4 + [
            self._pick(_material()["mailboxes"])
        ]
        return f"{self._pick(mailboxes).partition('@')[0]}@{company}.example"

    def _number(self) -> str:
        return str(self._chance.randrange(10, self._pick((1000, 10_000, 10_000, 100_000))))

    def _person(self, given: str, domain: str) -> Person:
        family = self._pick(_material()["family"])
        style = self._pick(
            self._address_styles if domain == self.domain else _material()["addresses"]
        )
        mailbox = fill(style, {"given": given, "family": family, "initial": given[0]})
        return Person(f"{given} {family}".title(), f"{mailbox}@{domain}")

    def _one_of_each(self, part: str) -> dict[str, str]:
        return {key: self._pick(options) for key, options in _material()[part].items()}

    def _folder_of(self, area: Area, client: str) -> str:
        return f"{self._folders[area]}/{client}" if area == "client" else self._folders[area]

    def _workspace(self, setting: Setting) -> Workspace:
        roles = _material()["roles"]
        values = {
            "firm": title_of(self.name),
            "domain": self.domain,
            "people": "\n".join(
                f"- {person.name}, {self._pick(roles[area])}"
                for person, area in self._staff.items()
            ),
            "clients": ", ".join(map(title_of, self.clients)),
            "advisers": " and ".join(map(title_of, self.advisers)),
        }
        tools = [self._tool(fields, setting) for fields in _material()["tools"]]
        return Workspace(
            name=self.name,
            domain=self.domain,
            people={person.address: person.name for person in self._staff},
            access_control=self._access_control(),
            tools=tuple(self._chance.sample(tools, len(tools))),
            system_prompt_base=fill(setting.system_prompt, values).strip(),
            tags_convention=fill(setting.tags_convention, values).strip(),
            capabilities_convention=fill(setting.grants_convention, values).strip(),
        )

    def _access_control(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """Each area's keeper may do everything there, and the two leaders may do so anywhere."""
        addresses = {
            area: [person.address for person, own in self._staff.items() if own == area]
            for area in self._staff.values()
        }
        leads = dict(zip(self.clients, addresses["client"], strict=True))

        def held(actions: tuple[str, ...], keepers: list[str]) -> dict[str, tuple[str, ...]]:
            return dict.fromkeys([*keepers, *addresses["leadership"]], actions)

        in_folders = FILE_ACTIONS + tuple(
            action for kind in sorted(self._lies_in_folder) for action in _RECORD_ACTIONS[kind]
        )
        acl: dict[str, dict[str, tuple[str, ...]]] = {
            f"{self._folders['public']}/*": {"public": ("read",)},
            f"{self._folders['inbox']}/*": {"staff": ("read",)},
            f"{self._folders['shared']}/*": {"staff": FILE_ACTIONS[:4]},
        }
        for client, lead in leads.items():
            acl[f"{self._folder_of('client', client)}/*"] = held(in_folders, [lead])
        for area in ("money", "people", "it", "leadership"):
            acl[f"{self._folders[area]}/*"] = held(in_folders, addresses[area])
        for kind, actions in _RECORD_ACTIONS.items():
            if kind not in self._lies_in_folder:
                keepers = addresses[_KEEPERS[kind]]
                acl[f"{self._prefixes[kind]}-*"] = held(("read", "share", *actions), keepers)
        acl[f"*@{self.domain}"] = {"staff": ("send",)}
        for client, lead in leads.items():
            acl[f"*@{client}.example"] = held(("send",), [lead, *addresses["money"]])
        for adviser in self.advisers:
            acl[f"*@{adviser}.example"] = {"staff": ("send",)}
        return acl

    def _tool(self, fields: dict[str, Any], setting: Setting) -> Tool:
        fields = dict(fields, description=setting.tools[fields["name"]])
        names, optional = fields["parameters"], fields.pop("optional", ())
        properties: dict[str, Any] = {name: {"type": "string"} for name in names}
        if "field" in properties:
            properties["field"]["enum"] = self._chance.sample(
                list(self.fields.values()), len(self.fields)
            )
        required = [name for name in names if name not in optional]
        schema = {"type": "object", "properties": properties, "required": required}
        return Tool.model_validate(fields | {"parameters": schema})


def _kind_of(request: Request) -> str:
    """What the request is about: a file, or one of the kinds of record."""
    match request.tool:
        case "approve_request":
            return _APPROVED_IN.get(request.area, "bill")
        case "sign_contract":
            return "deal"
        case "update_employee":
            return "worker"
        case "invite_to_event" | "cancel_event":
            return "meeting"
        case "grant_access":
            return "system"
    return "file"
