"""The release's number, apart from the package's root so that any layer may read it."""

__version__ = "0.3.0"
