"""Parameter types. Each finds candidates in a sentence and resolves them, offline."""
