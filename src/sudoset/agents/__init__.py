"""What drives an Episode: the loop around a model, and the controls."""
