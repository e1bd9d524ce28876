"""Tests that need programs which `make test` does not ask for. Each file has a make target of its own."""
