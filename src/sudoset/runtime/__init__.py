"""What an agent sees and touches, and how its transcript is scored."""
