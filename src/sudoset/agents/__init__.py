"""What drives an Episode: the loop around a model, a user's own agent, and the controls."""
