"""The chat page and the OpenAI-compatible endpoint."""
