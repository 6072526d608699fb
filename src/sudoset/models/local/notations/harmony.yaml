# gpt-oss. A call's recipient may come before or after its channel.
marker: <|channel|>
ends: [<|call|>, <|return|>]
response_template:
  start_anchor: <|start|>assistant
  fields:
    thinking:
      open: <|channel|>analysis<|message|>
      close: <|end|>
    tool_calls:
      open_pattern: '(?:<\|channel\|>\w+ )?to=(?!user\b)(?:functions\.)?(?P<name>[^\s<]+)(?:<\|channel\|>|<\|constrain\|>|[\w =.]){0,80}<\|message\|>'
      close: [<|call|>, <|end|>, <|return|>]
      repeats: true
      transform: {function: {name: "{name}", arguments: "{content}"}}
    content:
      close_pattern: '<\|start\|>assistant| ?to=user(?=<)|<\|channel\|>\w+ ?<\|message\|>|<\|(?:end|return)\|>'
      repeats: true
      join: "\n"
