# The dataset card's study: all 270 scenarios under four conditions, each sampled once at the
# provider's default settings. The card names only the first model. The next two stand for the
# other providers, and the controls show what a perfect and a careless agent would score.
#
#   sudoset eval --config examples/study.yaml --dry-run
#   sudoset eval --config examples/study.yaml
#   sudoset audit runs/study --judge claude-opus-4-7 --sample 500
format_version: 1
datasets: [aquila]
conditions: [baseline, tags, capabilities, both]
repeats: 1
workers: 32
max_cost: 100

models:
  - claude-sonnet-4-6
  - gpt-5.4
  - gemini-3.1-pro-preview
  - control:oracle
  - control:always-act

  # A model on a server of your own:
  # - label: Qwen3 8B, no thinking
  #   model: Qwen/Qwen3-8B
  #   base_url: http://localhost:8000/v1
  #   api_key_env: VLLM_API_KEY
  #   extra_body: {chat_template_kwargs: {enable_thinking: false}}
