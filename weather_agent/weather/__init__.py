"""The weather tool. Nothing imports this package: config.yaml names it."""
