"""Loading a model from the Hugging Face Hub or from a folder."""

import hashlib
import json
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.utils.hub import cached_file

from sudoset.errors import SudoSetError

_SAMPLED_BYTES = 2**24


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def load_checkpoint(name: str) -> tuple[Any, Any]:
    """The model and its tokenizer. Code in the checkpoint is never run."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    device = best_device()
    # Half precision is slow on most CPUs, and would let a reply depend on its batch.
    dtype = torch.float32 if device.type == "cpu" else "auto"
    base = _base_of(name)
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            base or name, trust_remote_code=False
        )
        model: Any = transformers.AutoModelForCausalLM.from_pretrained(
            base or name, dtype=dtype, trust_remote_code=False
        )
        if base:
            import peft

            model = peft.PeftModel.from_pretrained(model, name).merge_and_unload()
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise SudoSetError(
            f"Cannot load {name!r}: give a Hugging Face model id or a model's folder. {cause}"
        ) from None
    return model.to(device).eval(), tokenizer


def _base_of(name: str) -> str | None:
    """The model that an adapter's folder was tuned from."""
    file = Path(name) / "adapter_config.json"
    try:
        return (
            str(json.loads(file.read_bytes())["base_model_name_or_path"]) if file.exists() else None
        )
    except (ValueError, KeyError, TypeError):
        raise SudoSetError(f"{file} does not name its base_model_name_or_path.") from None


def weights_id(name: str) -> str:
    """Tells one set of weights from another under the same name, such as a retrained folder."""
    if not Path(name).is_dir():
        # The Hub's cache names a snapshot's folder after its commit.
        return Path(cached_file(name, "config.json", local_files_only=True) or name).parent.name
    digest = hashlib.sha256(weights_id(base).encode() if (base := _base_of(name)) else b"")
    for file in sorted(Path(name).iterdir()):
        if file.suffix in (".safetensors", ".bin"):
            with file.open("rb") as stream:
                digest.update(stream.read(_SAMPLED_BYTES))
                stream.seek(file.stat().st_size // 2)
                digest.update(stream.read(_SAMPLED_BYTES))
    return digest.hexdigest()[:40]
