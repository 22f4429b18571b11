"""From the names in a message to places in the gazetteer."""
