"""From what the user names to the Agent that takes the episodes."""

import hashlib
import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sudoset.agents.controls import CONTROL, ControlAgent
from sudoset.agents.loop import Agent, ModelAgent
from sudoset.agents.own.function import FunctionRunner
from sudoset.agents.own.session import OwnAgent, Runner
from sudoset.agents.policies import POLICIES
from sudoset.errors import SudoSetError
from sudoset.models.base import Settings
from sudoset.models.hosted.endpoint import COMPATIBLE, Endpoint
from sudoset.models.registry import LOCAL, check_model, open_model

PYTHON, COMMAND = "python:", "command:"


@dataclass(frozen=True, kw_only=True)
class AgentChoice:
    """The model, control or own agent that the user named, and how to reach it.

    Attributes:
        timeout: The seconds that an own agent may take for one episode.
    """

    model: str
    settings: Settings = field(default_factory=Settings)
    base_url: str | None = None
    api_key_env: str | None = None
    agent_command: str | None = None
    timeout: float = 300.0

    @property
    def is_own(self) -> bool:
        return self.model.startswith((PYTHON, COMMAND))

    @property
    def endpoint(self) -> Endpoint | None:
        """Where a hosted model is."""
        if not is_model(self.model) or self.model.startswith(LOCAL):
            return None
        return Endpoint.resolve(self.model, self.base_url, self.api_key_env)

    @property
    def server(self) -> str:
        """What its requests compete for. All that runs on this machine shares one."""
        if not self.endpoint:
            return "here"
        return urlsplit(self.base_url).netloc.lower() if self.base_url else self.endpoint.company

    @property
    def may_be_paid(self) -> bool:
        """Whether it is a provider's model, or one on a server that is sent credentials."""
        has_credentials = bool(self.api_key_env or self.settings.headers)
        return bool(self.endpoint and (self.endpoint.provider != COMPATIBLE or has_credentials))

    def check(self) -> None:
        """Refuse at once what can be seen to be wrong without loading anything."""
        name = self.model
        if is_model(name):
            check_model(name, self.settings, self.base_url, self.api_key_env)
        elif name.startswith(CONTROL) and name.removeprefix(CONTROL) not in POLICIES:
            raise SudoSetError(f"There is no {name}. The controls are {', '.join(POLICIES)}.")
        elif self.settings != Settings() or self.base_url or self.api_key_env:
            raise SudoSetError(f"{name} is not a model, so it takes no model settings, URL or key.")
        elif name.startswith(COMMAND) and not self.agent_command:
            raise SudoSetError("Give your agent's command with --agent-command.")

    async def open(self, earlier: Mapping[str, Any] | None = None) -> Agent:
        """The agent, ready to take episodes.

        `earlier` are the `sent_settings` of a run that is being resumed.
        """
        if self.model.startswith(CONTROL):
            return ControlAgent(self.model.removeprefix(CONTROL))
        if not self.is_own:
            model = await open_model(
                self.model, self.settings, self.base_url, self.api_key_env, earlier
            )
            return ModelAgent(model)
        agent = OwnAgent(self._runner(), self.timeout)
        try:
            await agent.preflight()
        except BaseException:
            await agent.close()
            raise
        return agent

    def _runner(self) -> Runner:
        if self.model.startswith(PYTHON):
            return FunctionRunner(self.model.removeprefix(PYTHON))
        try:
            from sudoset.agents.own.command import CommandRunner
        except ImportError as error:
            raise SudoSetError.missing_extra("mcp", error) from None
        return CommandRunner(self.agent_command or "")


def is_model(name: str) -> bool:
    return not name.startswith((CONTROL, PYTHON, COMMAND))


def name_of_command(command: str) -> str:
    """The name under which a command's run is stored: its script or program, and a hash.

    The command line itself is not stored, since it may hold a key.
    """
    try:
        program, *arguments = shlex.split(command)
    except ValueError:
        raise SudoSetError("--agent-command is empty, or has an unclosed quote.") from None
    if not shutil.which(program):
        raise SudoSetError("--agent-command must start with a program. It is not run by a shell.")
    runs_a_script = bool(arguments) and Path(arguments[0][:200]).is_file()
    script = arguments[0] if runs_a_script else program
    return f"{COMMAND}{Path(script).name}-{hashlib.sha256(command.encode()).hexdigest()[:8]}"
