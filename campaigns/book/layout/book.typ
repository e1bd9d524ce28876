// The whole book, in order. manuscript.py writes what it reads.

#import "style.typ": *
#import "front.typ": colophon, contents, cover
#import "era.typ": entry, whole-era
#import "heroes.typ": family
#import "back.typ": appendix, index, law

#let book = json("/manuscript.json")
#show: book-style.with(book)

#cover(book)
#colophon(book, read("/missing.txt"))
#contents()

#set page(
  header: running-head(book.title),
  footer: context align(center, text(size: 9pt, fill: soft, str(here().page()))),
)

#for era in book.eras { whole-era(era) }

#if book.laws != () {
  section("The laws", level: 1)
  for one in book.laws { law(one) }
}
#if book.families != () {
  section("Family trees", level: 1, below: "An arrow leads from each hero to their heir")
  for tree in book.families { family(tree) }
}
#if book.secret_entries != () {
  section("Secret pages of the almanac", level: 1)
  for lore in book.secret_entries { entry(lore) }
}
#if book.eras.any(era => era.seasons != () or era.prologue.sums != ()) {
  section("Cards, dice and sums", level: 1)
  appendix(book.eras)
}
#if book.index != () {
  section("Index", level: 1)
  index(book.index)
}
