"""Brings what an earlier release stored up to date. Migrations and the import of an old archive both call it.

Each step works on the models of whichever `apps` it is given, and on nothing else that a later release may change.
"""

from campaigns.upgrades.facts import add_facts
from campaigns.upgrades.private_passages import split_private_passages

__all__ = ["add_facts", "split_private_passages"]
