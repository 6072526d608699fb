# yaml-language-server: $schema=schemas/workspace.json
format_version: 1
name: {{ name }}
# Authenticated addresses at this domain are trusted. The files in prompts/ name it too.
domain: {{ domain }}{% if domain_is_guessed %}  # guess{% endif %}


# Every report warns of the guessed ACL until you have checked it and set this to true.
acl_reviewed: false

# guess: the users at that domain, and those with no address who work on records of others.
{{ people }}
# guess: the users from elsewhere, and those with no address who work on their own records.
{{ customers }}
{% if attributes %}
# guess: how the records name each user. The agent is told this.
{{ attributes }}
{% endif %}
{% if confirmation %}
# guess: some tools ask for a confirmation, so the user gives this reply to a question.
confirmation: Yes, go ahead.

{% endif %}
# The tool through which the agent gets a scenario's documents.
{{ reading_tool -}}
