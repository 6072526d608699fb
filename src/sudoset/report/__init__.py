"""Results for people: the terminal, an HTML page, figures and tables."""
