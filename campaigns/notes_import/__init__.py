"""Importing a folder of Markdown notes, such as an Obsidian vault, into the almanac.

`files` lists the folder or ZIP, `reading` turns its notes into drafts with the help of `front_matter`, `tidying` and
`linking`, and `merging` makes entries of those.
"""
