# GLM and Laguna: <tool_call>read<arg_key>path</arg_key><arg_value>a.txt</arg_value></tool_call>
marker: <arg_key>
has_bare_values: true
response_template:
  start_anchor: [<|assistant|>, <assistant>]
  fields:
    thinking:
      open: <think>
      close: </think>
    tool_calls:
      open_pattern: '<tool_call>\s*(?P<name>[\w.-]+)\s*(?=<arg_key>|</tool_call>)'
      close: </tool_call>
      repeats: true
      content: xml-inline
      content_args:
        tag_pattern: '<arg_key>(?P<key>[^<]*)</arg_key>\s*<arg_value>(?P<value>.*?)</arg_value>'
      transform: {function: {name: "{name}", arguments: "{content}"}}
    content:
      repeats: true
      join: "\n"
