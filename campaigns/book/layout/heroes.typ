// Guilds and heroes, with their portraits.

#import "style.typ": *
#import "prose.typ": own-words, prose

#let full-name(hero) = {
  prose(hero.name)
  if hero.epithet != "" { " " + hero.epithet }
  if hero.died [~†]
}

#let banner(guild, note: none) = block(sticky: true, above: 1.6em, below: 0.9em, width: 100%, {
  set par(justify: false)
  let name = text(12pt, guild.name) + h(1fr) + aside(note)
  grid(
    columns: (auto, 1fr), gutter: 2.5mm, align: horizon,
    image(guild.crest, height: 7mm),
    block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 1.6mm), name),
  )
})

#let sitter(plate, name, ..notes) = block(breakable: false, width: 100%, {
  set align(center)
  set par(justify: false, leading: 0.4em, spacing: 0.55em)
  par(portrait(plate, 15mm))
  par(text(size: 9.5pt, name))
  par(text(size: 8pt, fill: soft, notes.pos().filter(note => note != "").join(linebreak())))
})

#let house(guild) = {
  banner(guild, note: if guild.master != "" { emph("under " + guild.master) })
  if guild.picture != none { picture(guild.picture, most: 35mm) }
  let heroes = guild.heroes.map(hero => sitter(hero.portrait, prose(hero.name), hero.trade, ..hero.items.map(emph)))
  grid(columns: (1fr,) * calc.clamp(heroes.len(), 3, 4), gutter: 3mm, ..heroes)
}

#let roll(guild) = {
  banner(guild)
  set par(justify: false, spacing: 0.55em, leading: 0.5em)
  for hero in guild.heroes {
    let words = {
      set text(size: 9.5pt)
      par(text(size: 10.5pt, weight: "semibold", full-name(hero)))
      par(hero.about)
      if hero.drive != "" { par(aside(emph(hero.drive))) }
      if hero.memorial_kind != none { block(sticky: true, above: 0.9em, kicker(hero.memorial_kind)) }
      own-words(hero.memorial)
    }
    kept-together(above: 1.3em, grid(columns: (15mm, 1fr), gutter: 4mm, portrait(hero.portrait, 15mm), words))
  }
}

#let legend-card(one) = box(width: 15mm, height: 21mm, radius: 1.5mm, stroke: 0.7pt + gold, fill: rgb("#fcf0cd"), {
  place(top + left, dx: 1.3mm, dy: 1.5mm, text(size: 9pt, number-type: "lining", suited(one.card.face)))
  place(bottom + center, dy: -2.5mm, portrait(one.portrait, 12mm))
})

#let legend(one) = kept-together(above: 2em, {
  set par(justify: false)
  let name = text(size: 13pt, full-name(one)) + linebreak() + aside(one.source)
  block(sticky: true, grid(columns: (auto, 1fr), gutter: 4mm, align: horizon, legend-card(one), name))
  set text(size: 9.5pt)
  let untold = aside(one.teller + " has yet to say how the tale has grown.")
  grid(
    columns: (1fr, 1fr), column-gutter: 5mm, row-gutter: 0.7em,
    kicker[As it is told], kicker[What really happened],
    if one.tale == () { untold } else { own-words(one.tale) }, par(one.truth) + own-words(one.line),
  )
})

// Each row reads from left to right, and an arrow leads from each hero to their heir.
#let family(tree) = {
  subheading[The line of #tree.line.first().name.body, of #tree.guild]
  let arrow = pad(top: 6mm, text(fill: gold, sym.arrow.r))
  for (row, heroes) in tree.line.chunks(4).enumerate() {
    let cells = heroes.map(hero => (arrow, sitter(hero.portrait, full-name(hero), hero.trade, emph(hero.when))))
    let columns = (3.5mm, 25mm) * heroes.len()
    align(center, grid(columns: columns, if row > 0 { arrow }, ..cells.flatten().slice(1)))
  }
}
