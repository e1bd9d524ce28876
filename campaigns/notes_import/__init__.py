"""Importing a folder of Markdown notes, such as an Obsidian vault, into the almanac.

`files` lists the folder or ZIP, `reading` turns its notes into drafts, and `merging` makes entries of those.
"""
