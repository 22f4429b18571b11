"""An agent's YAML file: its types, and reading it strictly."""
