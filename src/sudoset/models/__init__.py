"""Messages and the Model interface, with hosted and local implementations."""
