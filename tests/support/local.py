"""The small real model that tests run, and other models' chat templates."""

from importlib.util import find_spec
from pathlib import Path

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
FILES = (
    "config.json",
    "generation_config.json",
    "model.safetensors",
    "tokenizer.json",
    "tokenizer_config.json",
)


def real_template(name):
    """A chat template as trl ships it."""
    folder = Path(find_spec("trl").origin).with_name("chat_templates")
    return (folder / f"{name}.jinja").read_text("utf-8")
