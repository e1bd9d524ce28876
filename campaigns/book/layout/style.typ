// The page, the type, and the small parts that every section uses.

#let ink = rgb("#221810")
#let soft = rgb("#63503a")
#let accent = rgb("#8a2b20")
#let gold = rgb("#b3831f")
#let hairline = 0.4pt + rgb("#cdb98f")
#let body-font = "Libertinus Serif" // It comes with Typst, and has Cyrillic and Greek.
#let papers = ("a5": (width: 148mm, height: 210mm), "6x9": (width: 6in, height: 9in))

#let kicker(words, fill: accent) = text(size: 8.5pt, fill: fill, tracking: 0.08em, smallcaps(words))
#let aside(words) = text(size: 8.5pt, fill: soft, words)
#let suited(face) = {
  show regex("[♠♣♥♦]"): set text(font: "New Computer Modern Math")
  text(fill: if face.ends-with(regex("[♥♦]")) { accent } else { ink }, face)
}

#let ornament(sign: none, paint: gold) = {
  let rule = box(baseline: -0.28em, line(length: 16mm, stroke: 0.5pt + paint))
  let lozenge = box(baseline: -0.12em, rotate(45deg, square(size: 3.2pt, fill: paint)))
  align(center, (rule, if sign == none { lozenge } else { sign }, rule).join(h(0.7em)))
}

#let portrait(plate, size) = box(
  width: size, height: size, radius: 50%, clip: true, stroke: 0.6pt + gold,
  image(plate, width: size, height: size, fit: "cover"),
)

// As large as the column allows, but no taller than `most`.
#let picture(plate, most: 60mm) = layout(room => {
  let wide = image(plate, width: room.width)
  align(center, if measure(wide).height > most { image(plate, height: most) } else { wide })
})

// On one page, unless it is taller than `most`.
#let kept-together(body, most: 70mm, above: 1.15em) = block(above: above, layout(room => {
  block(breakable: measure(body, width: room.width).height > most, body)
}))

// Only an era, or a part at the back, starts a page. The contents and the running heads read `<opening>`.
#let section(title, level: 2, above: none, below: none, sign: none, date: none) = {
  if level == 1 { pagebreak(weak: true) }
  block(width: 100%, above: 13mm, below: 7mm, sticky: true, breakable: false, {
    set align(center)
    set par(justify: false, spacing: 0.9em)
    [#metadata((title: title, level: level, date: date))<opening>]
    if above != none { kicker(above) }
    heading(level: level, title)
    ornament(sign: sign)
    if below != none { aside(emph(below)) }
  })
}

#let subheading(words) = block(above: 1.7em, below: 0.9em, sticky: true, width: 100%, align(center, kicker(words)))

// The book on the left-hand page, and the section on the right. A page that starts with a section has neither.
#let running-head(book-title) = context {
  let next = query(selector(<opening>).after(here())).at(0, default: none)
  let passed = query(selector(<opening>).before(here()))
  let start = if next != none { next.location().position() }
  let opens = start != none and start.page == here().page() and start.y < 30mm
  if passed != () and not opens {
    let words = if calc.odd(here().page()) { passed.last().value.title } else { book-title }
    block(width: 100%, height: 1em, clip: true, inset: (top: 0.2em), align(center + top, kicker(words, fill: soft)))
  }
}

#let book-style(book, body) = {
  set document(title: book.kicker + (if book.title == book.village { " " } else { ": " }) + book.title)
  set page(..papers.at(book.size), margin: (inside: 19mm, outside: 15mm, top: 20mm, bottom: 20mm))
  set text(font: body-font, size: 10.5pt, fill: ink, lang: "en", number-type: "old-style")
  set par(justify: true, leading: 0.62em, spacing: 0.95em)
  show heading: set text(size: 19pt, weight: "regular", hyphenate: false)
  show heading: set block(above: 0.6em, below: 0.6em)
  // A word that is wider than the page may break anywhere.
  show regex("[^\s\u{200b}]{32,}"): word => word.text.clusters().join(sym.zws)
  body
}
