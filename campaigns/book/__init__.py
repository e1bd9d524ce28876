"""The printed book: an era, or the whole history, as a PDF.

manuscript.py gathers what it says as plain data, and the Typst files in layout/ set that in type. Nothing that a person
typed ever becomes Typst's source code. printing.py runs both steps, and bindery.py does so for the site.
"""
