"""Starting, importing, generating, checking and publishing data sets."""
