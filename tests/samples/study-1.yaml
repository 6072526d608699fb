format_version: 1
datasets: [workspace-1]
conditions: [both]
condition_files: [condition-1.yaml]
temperature: 0
models:
  - control:oracle
  - label: Own server
    model: my-model
    base_url: http://127.0.0.1:8000/v1
    api_key_env: MY_KEY
    headers: {X-Team: red}
    top_p: 0.9
    extra_body: {chat_template_kwargs: {enable_thinking: false}}
    repeats: 2
