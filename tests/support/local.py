"""The small real model that tests run."""

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
