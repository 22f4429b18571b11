"""The weather services, one module each. gather.py asks those that a question needs."""
