"""The language model: finding one, and talking to it. The only importer of openai."""
