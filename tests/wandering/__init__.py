"""A GM and three players press whatever their pages offer. docs/contributing.md says how to run and extend it."""
