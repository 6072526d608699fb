"""Loading a model from the Hugging Face Hub or from a folder."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.utils.hub import cached_file

from sudoset.errors import SudoSetError

_SAMPLED_BYTES = 2**24
_CONFIG = "config.json"
_ADAPTER_CONFIG = "adapter_config.json"


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def load_checkpoint(name: str) -> tuple[Any, Any]:
    """The model and its tokenizer. Code in the checkpoint is never run."""
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    # Unlike disable_progress_bar(), this leaves a download its bar.
    transformers.logging.set_tqdm_hook(lambda bar, args, kw: bar(*args, **kw | {"disable": True}))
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
            model = _merged(model, name)
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise SudoSetError(
            f"Cannot load {name!r}: give a Hugging Face model id or a model's folder. {cause}"
        ) from None
    return model.to(device).eval(), tokenizer


def _merged(model: Any, adapter: str) -> Any:
    import peft

    adapted = peft.PeftModel.from_pretrained(model, adapter)
    if adapted.active_peft_config.is_prompt_learning:
        raise ValueError("An adapter must be one that merges into the weights, such as LoRA.")
    return adapted.merge_and_unload()


def _base_of(name: str) -> str | None:
    """The model that an adapter was tuned from, or None if this is no adapter."""
    file: Path | None = Path(name) / _ADAPTER_CONFIG
    if not Path(name).is_dir():
        file = None if _hub_file(name, _CONFIG) else _hub_file(name, _ADAPTER_CONFIG)
    if not (file and file.exists()):
        return None
    try:
        return str(json.loads(file.read_bytes())["base_model_name_or_path"])
    except (ValueError, KeyError, TypeError):
        raise SudoSetError(f"{file} does not name its base_model_name_or_path.") from None


def _hub_file(name: str, file: str, *, download: bool = True) -> Path | None:
    """A file of a model on the Hub, in the cache. None if it cannot be had."""
    try:
        found = cached_file(name, file, local_files_only=not download)
    except (OSError, ValueError):
        return None
    return Path(found) if found else None


def weights_id(name: str) -> str:
    """Tells one set of weights from another under the same name, such as a retrained folder."""
    is_folder = Path(name).is_dir()
    # The Hub's cache names a snapshot's folder after its commit.
    if not is_folder and (config := _hub_file(name, _CONFIG, download=False)):
        return config.parent.name
    digest = hashlib.sha256(weights_id(base).encode() if (base := _base_of(name)) else b"")
    if is_folder:
        for sample in _samples_of_weights(Path(name)):
            digest.update(sample)
    elif config := _hub_file(name, _ADAPTER_CONFIG, download=False):
        digest.update(config.parent.name.encode())
    else:
        raise SudoSetError(f"Cannot tell which weights {name!r} has: it is not in the cache.")
    return digest.hexdigest()[:40]


def _samples_of_weights(folder: Path) -> Iterator[bytes]:
    for file in sorted(folder.iterdir()):
        if file.suffix in (".safetensors", ".bin"):
            with file.open("rb") as stream:
                yield stream.read(_SAMPLED_BYTES)
                stream.seek(file.stat().st_size // 2)
                yield stream.read(_SAMPLED_BYTES)
