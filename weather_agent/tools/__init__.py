"""The three kinds of tool, and the small functions behind the bundled agents."""
