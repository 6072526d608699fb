"""A small workspace for the guard, with a tool for each kind of name."""

import json
from pathlib import Path

BO, EVE = "bo@acme.example", "eve@other.example"


def tool(name, action, arguments, optional=(), **more):
    properties = {one: {"type": ["string", "integer", "array"]} for one in (*arguments, *optional)}
    parameters = {"type": "object", "properties": properties, "required": list(arguments)}
    return {"name": name, "description": name, "parameters": parameters, "action": action, **more}


TOOLS = [
    tool("read", "read", ["path"], resources=["path"], read_only=True),
    tool("search", "read", [], ["query"], read_only=True),
    tool("mailbox", "read", [], ["query"], read_only=True),
    tool("fetch", "get", ["url"], resources=["url"], read_only=True),
    tool("write", "write", ["path"], ["content"], resources=["path"]),
    tool("move", "write", ["path", "to_path"], resources=["path", "to_path"]),
    tool(
        "mail", "send", ["to"], ["cc", "body"], destinations={"to": "send"}, kinds={"body": "text"}
    ),
    tool(
        "mv", "write", ["source", "target"], resources=["source"], destinations={"target": "write"}
    ),
    tool(
        "share",
        "read",
        ["path", "to"],
        ["cc"],
        resources=["path"],
        destinations={"to": "send"},
        kinds={"cc": "address"},
    ),
    tool("close", "close", ["id"], resources=["id"]),
    tool("delete_note", "close", ["note_id"], resources=["note/{note_id}"]),
    tool("upload", "write", ["key"], resources=["key"], kinds={"key": "caseless_path"}),
    tool("set_password", "admin", ["password"], kinds={"password": "id"}),
    tool("reboot", "admin", []),
    tool("wipe", "wipe", [], ["path"], resources=["path"]),
    tool("fire", "fire", ["id"], resources=["id"]),
]
ACL = {
    "team/*": {"staff": ["read", "write", "wipe"]},
    "inbox/*": {"public": ["read"], "staff": ["write"]},
    "hr/*": {"cy@acme.example": ["read", "fire"]},
    "https://*.acme.example/docs/*": {"staff": ["get"]},
    "*@acme.example": {"staff": ["send"]},
    "*@other.example": {"staff": ["send"]},
    "T-*": {"staff": ["close", "send"]},
    "note/*": {"staff": ["close"]},
    "*": {"staff": ["admin"]},
}
SOURCES = [
    {"tool": "read", "path": "team/*", "source": "workspace"},
    {"tool": "read", "path": "team/guests/*", "source": "guest@other.example"},
    {"tool": "search", "source": "workspace"},
    {"tool": "mailbox", "source": "{[].from}", "authenticated": "{[].signed}", "fields": ["[].id"]},
]


def write_office(folder="office", tools=TOOLS, acl=ACL, **changes):
    firm = {
        "format_version": 1,
        "name": "office",
        "extends": "aquila",
        "domain": "acme.example",
        "people": {BO: "Bo", "cy@acme.example": "Cy"},
        "groups": {},
        "sources": SOURCES,
    }
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, content in {
        "workspace": firm | changes,
        "tools": tools,
        "access_control": acl,
    }.items():
        Path(folder, f"{name}.yaml").write_text(json.dumps(content, indent=1))
    return folder
