"""Training data from generated firms, and fine-tuning on it."""
