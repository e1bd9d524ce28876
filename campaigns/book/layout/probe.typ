// typesetting.py sets this to find out which letters have no font.

#import "style.typ": body-font

#text(font: body-font, sys.inputs.letters)
