"""What pages show, worked out from the scene, so that templates hold only layout."""
