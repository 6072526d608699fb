"""What is asked: workspaces, pairs and scenarios, and the files that hold them."""
