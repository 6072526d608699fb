"""The small real model that tests run, and other models' chat templates."""

import subprocess
import sys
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


def download(model):
    """Its folder in the cache. Another process fetches it, so that this one stays on loopback."""
    script = (
        "import sys; from transformers.utils.hub import cached_files; "
        "print(cached_files(sys.argv[1], sys.argv[2:])[0])"
    )
    file = subprocess.check_output([sys.executable, "-c", script, model, *FILES], text=True)
    return str(Path(file.strip()).parent)


def real_template(name):
    """A chat template as trl ships it."""
    folder = Path(find_spec("trl").origin).with_name("chat_templates")
    return (folder / f"{name}.jinja").read_text("utf-8")
