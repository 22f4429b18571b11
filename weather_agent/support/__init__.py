"""Text, templates, masking, folders and the network: what any layer may use."""
