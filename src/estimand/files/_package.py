"""Where this package lies on disk."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
