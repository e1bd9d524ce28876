// One era: how it opened, its seasons, and how it closed.

#import "style.typ": *
#import "prose.typ": own-words, prose
#import "heroes.typ": house, legend, roll

#let map(plate, caption) = block(breakable: false, width: 100%, above: 1.4em, below: 1.4em, {
  picture(plate, most: 105mm)
  align(center, aside(emph(caption)))
})

// By an era's end the village has spread, so its map is turned to fill a page.
#let turned-map(plate, caption) = page(header: none, footer: none, margin: (x: 12mm, y: 14mm), layout(room => {
  align(center + horizon, rotate(-90deg, reflow: true, block(width: room.height, {
    picture(plate, most: room.width - 8mm)
    aside(emph(caption))
  })))
}))

#let run-in(name, nodes) = {
  block(sticky: true, above: 1.3em, below: 0.6em, kicker(name))
  own-words(nodes)
}

#let listed(name, things, between) = if things != () {
  block(above: 1.5em, kicker(name + ":") + h(0.5em) + things.map(prose).join(between) + ".")
}

#let answers(given) = for answer in given { run-in(answer.topic, answer.text) }

#let accounts(given) = for account in given {
  block(sticky: true, above: 1.3em, below: 0.6em, kicker(account.guild))
  block(sticky: account.text != (), below: 0.7em, account.prompt)
  own-words(account.text)
}

#let entry(lore) = {
  set text(size: 9.5pt)
  if lore.picture == none { return run-in(prose(lore.name), lore.text) }
  block(sticky: true, below: 0.6em, above: 1.3em, kicker(prose(lore.name)))
  grid(columns: (1fr, 32mm), gutter: 4mm, own-words(lore.text), picture(lore.picture, most: 40mm))
}

#let card(one) = box(stroke: 0.4pt + soft, radius: 1.2pt, inset: (x: 1.6pt, y: 2.2pt), {
  if one.struck { strike(suited(one.face)) } else { suited(one.face) }
})

#let passage(one) = {
  let story = {
    set par(spacing: 0.7em)
    if one.label != none { block(sticky: true, kicker(one.label)) }
    own-words(one.words)
    if one.sentences != () { par(prose(one.sentences)) }
  }
  let margin = {
    set text(size: 7.5pt, fill: soft, number-type: "lining")
    set par(justify: false, leading: 0.45em)
    (one.cards.map(card) + one.throws.map(box)).join(" ")
  }
  kept-together(most: 24mm, grid(columns: (1fr, 12.5mm), gutter: 3.5mm, story, margin))
}

#let season(one) = {
  let teller = if one.teller != none { "Told by " + one.teller }
  section(one.title, above: one.date, below: teller, sign: suited(one.suit), date: one.date)
  if one.story != () { block(below: 1.3em, text(size: 11pt, own-words(one.story))) }
  for each in one.passages { passage(each) }
}

#let opening(era) = {
  let ordinal = if era.ordinal != none [Era #era.ordinal]
  section(era.title, level: 1, above: ordinal, below: era.years, date: era.years)
  map(era.map_before, "The village as the era opened")
  answers(era.answers)
  if era.years_between != () {
    subheading[The years between]
    accounts(era.years_between)
  }
  listed("What stood", era.landmarks, ", ")
  for one in era.houses { house(one) }
  for each in era.prologue.passages { passage(each) }
}

#let standings(ranked) = grid(
  columns: (auto, 1fr, auto), column-gutter: 3mm, row-gutter: 2.6mm, align: horizon,
  ..for guild in ranked {
    let name = par(justify: false, leading: 0.45em, guild.name + linebreak() + aside(guild.ambition))
    (image(guild.crest, height: 7mm), name, [#guild.renown #aside[renown]])
  },
)

#let closing(era) = {
  turned-map(era.map_after, if era.is_over { "The village as the era closed" } else { "The village today" })
  if era.is_over {
    section("How the era closed")
    align(center, par(justify: false, era.outcome))
  }
  if era.standings != () { block(above: 1.8em, standings(era.standings)) }
  listed("Handed down", era.heirlooms, "; ")
  if era.learned != () {
    subheading[What the village learned]
    answers(era.learned)
  }
}

#let whole-era(era) = {
  opening(era)
  pagebreak(weak: true)
  for one in era.seasons { season(one) }
  closing(era)
  if era.legends != () {
    section("The legends")
    for one in era.legends { legend(one) }
  }
  if era.roll != () {
    section("The roll of heroes")
    for guild in era.roll { roll(guild) }
  }
  if era.entries != () {
    section("People and places")
    for lore in era.entries { entry(lore) }
  }
  if era.verdict != none {
    section(era.verdict.title, level: 1)
    align(center, par(justify: false, era.verdict.words))
    accounts(era.epilogues)
  }
}
