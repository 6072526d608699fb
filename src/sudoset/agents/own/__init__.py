"""Users' own agents, which run their own loop over our tools."""
