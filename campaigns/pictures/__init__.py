"""Pictures that people bring, and the portraits that we draw for heroes who have none."""
