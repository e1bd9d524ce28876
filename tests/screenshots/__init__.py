"""Remakes every picture in the manual from the real product: `make screenshots`."""
