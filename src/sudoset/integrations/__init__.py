"""SudoSet inside other evaluation frameworks."""
