"""The history as people read it: pages, search, the book and the vault.

It stores nothing. Everything is read from the records, the censuses and the journal, so an import needs no rebuilding.
"""
