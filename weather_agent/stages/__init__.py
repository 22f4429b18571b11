"""The four stages, and what they share during a turn."""
