"""What spent cards do to the village. The tables of effects are plain data in campaigns/rules."""
