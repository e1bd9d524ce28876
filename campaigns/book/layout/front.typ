// The cover, the page behind it, and the contents.

#import "style.typ": *

#let cream = rgb("#f6e8c8")
#let gilt = rgb("#d9ab52")

#let cover(book) = page(
  fill: rgb("#4a1712"),
  margin: 17mm,
  background: pad(7mm, rect(width: 100%, height: 100%, stroke: 1.2pt + gilt, inset: 1.5mm, {
    rect(width: 100%, height: 100%, stroke: 0.4pt + gilt)
  })),
  {
    set align(center)
    set par(justify: false, leading: 0.4em, spacing: 0pt)
    set text(fill: cream)
    v(1.2fr)
    text(size: 12pt, fill: gilt, tracking: 0.1em, smallcaps(book.kicker))
    v(6mm)
    text(size: if book.title.len() > 40 { 19pt } else if book.title.len() > 14 { 28pt } else { 40pt }, book.title)
    v(7mm)
    ornament(paint: gilt)
    v(1fr)
    block(stroke: 1.2pt + gilt, inset: 1.2mm, picture(book.eras.first().map_before, most: 82mm))
    v(1fr)
    let height = if book.crests.len() > 6 { 7mm } else { 11mm }
    book.crests.map(crest => box(image(crest, height: height))).join(h(height / 4))
    v(5mm)
    emph(book.years + ", as its guilds told it")
    v(0.6fr)
  },
)

#let colophon(book, missing) = page({
  set text(size: 9pt, fill: soft)
  v(1fr)
  [
    This is a history from the storytelling game Village Council.
    Words with a rule beside them are the players’ own. The rest is told from the record of play, and invents nothing.

    The margin shows the cards that were spent and the dice that were rolled: “14 for 10” is a roll of 14 against a
    target of 10. All the figures are at the back.

  ]
  if book.has_secrets [*This edition holds everyone’s secrets.*] else [It holds no secret that has not been revealed.]
  if missing != "" {
    let codes = missing.codepoints().map(letter => "U+" + upper(str(letter.to-unicode(), base: 16)))
    par[No font was found for these characters, and a box stands in for each: #codes.join(", ").]
  }
})

#let contents() = {
  pagebreak(weak: true)
  block(width: 100%, below: 7mm, {
    align(center, heading(outlined: false, bookmarked: true)[Contents])
    ornament()
  })
  set par(justify: false)
  context for opening in query(<opening>) {
    let (title, level, date) = opening.value
    let words = if level == 1 { text(fill: accent, smallcaps(title)) } else { title }
    if date != none { words += h(0.6em) + aside(emph(date)) }
    let dots = box(width: 1fr, inset: (x: 0.4em), text(fill: soft, repeat(gap: 0.35em)[.]))
    block(
      above: if level == 1 { 1.1em } else { 0.62em },
      below: 0.62em,
      inset: (left: (level - 1) * 4mm),
      link(opening.location(), words + dots + str(opening.location().page())),
    )
  }
}
