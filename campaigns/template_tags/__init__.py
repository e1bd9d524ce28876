"""The functions and filters that campaign templates may use."""
