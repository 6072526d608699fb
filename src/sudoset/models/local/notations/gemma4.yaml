# Gemma 4: <|tool_call>call:read{path:<|"|>a.txt<|"|>,lines:3}<tool_call|>
marker: <|tool_call>
ends: [<|tool_response>, <turn|>]
response_template:
  start_anchor: <|turn>model
  fields:
    thinking:
      open: <|channel>thought
      close: <channel|>
    tool_calls:
      open_pattern: '<\|tool_call>\s*call:(?P<name>[^\s{<]+)'
      close: <tool_call|>
      repeats: true
      content: json
      content_args:
        unquoted_keys: true
        string_delims: [['<|"|>', '<|"|>']]
        allow_non_json: true
      transform: {function: {name: "{name}", arguments: "{content}"}}
    content:
      close: [<|tool_response>, <turn|>]
      repeats: true
      join: "\n"
