"""Tells an era's seasons as a story, from the stored events and nothing else.

steps.py puts a season in order, joining.py joins and drops events, callbacks.py adds what they recall, and voice.py
words them from phrases.py. passages.py runs all that, and makes the paragraphs.
"""
