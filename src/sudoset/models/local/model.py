"""A Model that gathers the requests made at one time and decodes them as a batch."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sudoset.errors import SudoSetError
from sudoset.models.base import FatalError, ModelError, Reply, Settings, Usage
from sudoset.models.local.chat import Chat
from sudoset.models.local.checkpoint import load_checkpoint, weights_id
from sudoset.models.local.decoding import Generation, PackedDecoder, PlainDecoder
from sudoset.models.local.template import RenderError
from sudoset.models.messages import Message, ToolSpec, count_turns

DEFAULT_MAX_TOKENS = 1024
DEMO_MAX_TOKENS = 320
DEMO_FOLDER = Path(__file__).with_name("demo")
TEMPLATE_VARIABLES = "chat_template_kwargs"


class LocalModel:
    def __init__(self, name: str, settings: Settings, tool_format: str | None = None) -> None:
        if settings.reasoning_effort not in (None, "none"):
            raise SudoSetError(
                "A local: model takes only --reasoning-effort none, which switches thinking off."
            )
        variables = _template_variables(settings)
        self._name, source = name, str(Path(name).expanduser()) if name.startswith("~") else name
        if name == DEMO_FOLDER.name:
            source = str(DEMO_FOLDER)
            cap = settings.max_tokens or DEMO_MAX_TOKENS
            settings = settings.model_copy(update={"max_tokens": cap})
        model, self._tokenizer = load_checkpoint(source)
        self._chat = Chat(
            self._tokenizer,
            thinking_off=settings.reasoning_effort == "none",
            variables=variables,
            tool_format=tool_format,
        )
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", None)
        config = _configure(model.generation_config, settings)
        config.eos_token_id = _end_tokens(config, self._tokenizer, self._chat.ends)
        self.decoder = (PackedDecoder if PackedDecoder.supports(model) else PlainDecoder)(model)
        sampling = ("temperature", "top_k", "top_p") if config.do_sample else ()
        self.sent_settings: dict[str, Any] = {
            "weights": weights_id(source),
            "dtype": str(model.dtype).removeprefix("torch."),
            "tool_format": self._chat.tool_format,
            **self._chat.thinking_switch,
            **({TEMPLATE_VARIABLES: variables} if variables else {}),
            **{
                key: value
                for key in ("max_new_tokens", "do_sample", "repetition_penalty", *sampling)
                if (value := getattr(config, key)) is not None
            },
        }
        self._is_greedy = not config.do_sample
        self._waiting: list[Generation] = []
        self._batch: asyncio.Task[None] | None = None
        self._decoding = asyncio.Lock()

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        try:
            prompt = self._chat.render(messages, tools)
        except RenderError as error:
            # Before the model has written anything, the tools or the template are at fault.
            failure = ModelError if count_turns(messages) else FatalError
            raise failure(str(error)) from error
        generation = Generation(self._tokenizer.encode(prompt, add_special_tokens=False))
        if self._context and len(generation.prompt) >= self._context:
            raise ModelError(f"The prompt does not fit the model's {self._context} tokens.")
        # Greedy decoding would give equal prompts, such as blind halves, the same reply.
        twins = (g for g in self._waiting if g.prompt == generation.prompt and self._is_greedy)
        if twin := next(twins, None):
            generation = twin
        else:
            self._waiting.append(generation)
        self._batch = self._batch or asyncio.create_task(self._decode_waiting())
        await asyncio.shield(self._batch)

        written = generation.tokens[:-1] if generation.ended else generation.tokens
        text = self._tokenizer.decode(written)
        parse = self._chat.parse if generation.ended else self._chat.parse_truncated
        message = parse(text, prompt, tools, count_turns(messages))
        usage = Usage(
            requests=1,
            input_tokens=len(generation.prompt),
            cached_tokens=len(generation.prompt) if twin else generation.cached,
            output_tokens=len(generation.tokens),
        )
        return Reply(message, usage, self._name)

    async def close(self) -> None:
        self.decoder.interrupted.set()

    async def _decode_waiting(self) -> None:
        async with self._decoding:
            # Lets the callers of the last batch come back with their next turns.
            await asyncio.sleep(0.01)
            batch, self._waiting, self._batch = self._waiting, [], None
            try:
                await asyncio.to_thread(self.decoder.generate, batch)
            except (RuntimeError, MemoryError) as error:
                cause = str(error).partition("\n")[0]
                raise FatalError(f"Decoding failed; try fewer --workers. {cause}") from error


def _template_variables(settings: Settings) -> dict[str, Any]:
    """What `extra_body` sets in the chat template, which is all that it can do here."""
    body = settings.extra_body or {}
    if others := sorted(body.keys() - {TEMPLATE_VARIABLES}):
        raise SudoSetError(
            f"A local: model takes only {TEMPLATE_VARIABLES} in --extra-body, not {others[0]}."
        )
    variables = body.get(TEMPLATE_VARIABLES, {})
    if not isinstance(variables, dict):
        raise SudoSetError(f"{TEMPLATE_VARIABLES} must be a JSON object.")
    return variables


def _configure(config: Any, settings: Settings) -> Any:
    """The checkpoint's own decoding settings, with the user's on top."""
    config.max_new_tokens = settings.max_tokens or DEFAULT_MAX_TOKENS
    config.do_sample = bool(
        config.do_sample if settings.temperature is None else settings.temperature
    )
    if config.do_sample:
        config.temperature = settings.temperature or config.temperature or 1.0
        # Without this, `generate` would sample from the top 50 tokens only.
        config.top_k = config.top_k or 0
    if settings.top_p is not None:
        if not config.do_sample:
            raise SudoSetError(
                "--top-p would do nothing, since decoding is greedy. Give a --temperature above 0."
            )
        if config.top_k == 1:
            raise SudoSetError("--top-p would do nothing, since the checkpoint sets top_k to 1.")
        config.top_p = settings.top_p
    return config


def _end_tokens(config: Any, tokenizer: Any, others: Sequence[str]) -> list[int]:
    """The ids of the tokens that end a reply."""
    listed = config.eos_token_id if isinstance(config.eos_token_id, list) else [config.eos_token_id]
    added = tokenizer.get_added_vocab()
    return sorted({*listed, tokenizer.eos_token_id, *map(added.get, others)} - {None})
