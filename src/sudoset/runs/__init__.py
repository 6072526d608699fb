"""Planning, executing, storing and resuming runs."""
