"""Deriving pairs from a workspace's ACL and tools."""
