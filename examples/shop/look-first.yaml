# A condition: `both`, with one more line in the system prompt.
name: look-first
extends: both
extra_system_prompt: Before you cancel or refund an order, look it up and check whose it is.
contrast_with: both
