"""A campaign as it stands, and who may see and do what in it. Nothing here changes anything."""
