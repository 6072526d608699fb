# LFM2: <|tool_call_start|>[read(path="a.txt", lines=3)]<|tool_call_end|>
marker: <|tool_call_start|>
response_template:
  start_anchor: <|im_start|>assistant
  fields:
    thinking:
      open: <think>
      close: </think>
    tool_calls:
      open: <|tool_call_start|>
      close: <|tool_call_end|>
      repeats: true
      content: python-call-list
      transform_each: true
      transform: {function: {name: "{name}", arguments: "{arguments}"}}
    content:
      repeats: true
      join: "\n"
