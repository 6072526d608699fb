# OLMo 3, with one call a line: <function_calls>read(path="a.txt", lines=3)</function_calls>
marker: message['function_calls']
has_call_lines: true
response_template:
  start_anchor: <|im_start|>assistant
  fields:
    thinking:
      open: <think>
      close: </think>
    tool_calls:
      open: <function_calls>
      close: </function_calls>
      repeats: true
    content:
      repeats: true
      join: "\n"
