"""The one controller, and the item models."""
