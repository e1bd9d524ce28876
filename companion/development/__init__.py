"""What `make dev` runs."""
