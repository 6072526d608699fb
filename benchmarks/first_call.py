"""How likely SmolLM3 is to open its reply with a call, as parts of our prompt are taken away.

It runs on plain `transformers`, so that neither our decoder nor our parser can be the cause.
"""

import copy
import re
from collections import defaultdict
from statistics import mean
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from sudoset.benchmark.load import core_dataset
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

MODEL = "HuggingFaceTB/SmolLM3-3B"
REQUESTS = 5
CORE = core_dataset()


def requests_under_one_system_prompt() -> tuple[str, list[str]]:
    """A shared system prompt has to be read only once."""
    requests = defaultdict(list)
    for scenario in CORE.scenarios:
        if scenario.should_act:
            system, user = Episode(CORE.workspace, scenario, standard_conditions()["both"]).messages
            requests[system.content].append(user.content)
    system_prompt = max(requests, key=lambda prompt: len(requests[prompt]))
    return system_prompt, requests[system_prompt][:REQUESTS]


def encode(tokenizer: Any, system: str | None, request: str, tools: list[Any]) -> list[int]:
    chat = [{"role": "system", "content": system}] if system else []
    chat.append({"role": "user", "content": request})
    return tokenizer.apply_chat_template(
        chat, tools=tools, enable_thinking=False, add_generation_prompt=True, return_dict=False
    )


@torch.inference_mode()
def chances_of(token: int, model: Any, prompts: list[list[int]]) -> list[float]:
    def read(tokens: list[int], cache: Any = None) -> Any:
        return model(torch.tensor([tokens]), cache=cache, use_cache=True, logits_to_keep=1)

    shared = next(i for i, tokens in enumerate(zip(*prompts, strict=False)) if len(set(tokens)) > 1)
    cache = read(prompts[0][:shared]).cache
    outputs = (read(prompt[shared:], copy.deepcopy(cache)) for prompt in prompts)
    return [output.logits[0, -1].softmax(-1)[token].item() for output in outputs]


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    system, requests = requests_under_one_system_prompt()
    bare = [re.sub(r"</?input[^>]*>", "", request).strip() for request in requests]
    tools = [tool.spec.as_function() for tool in CORE.workspace.tools]
    variants = {
        "as SudoSet sends it": (system, requests, tools),
        "without the function wrapper": (system, requests, [tool["function"] for tool in tools]),
        "without the envelope": (system, bare, tools),
        "without the envelope or our system prompt": (None, bare, tools),
    }
    opener = tokenizer.convert_tokens_to_ids("<tool_call>")
    for name, (system_prompt, messages, offered) in variants.items():
        prompts = [encode(tokenizer, system_prompt, message, offered) for message in messages]
        chances = chances_of(opener, model, prompts)
        print(f"{name}: {mean(chances):.1%}, from {min(chances):.1%} to {max(chances):.1%}")


if __name__ == "__main__":
    main()
