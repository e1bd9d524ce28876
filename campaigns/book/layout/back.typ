// The laws, the figures that the story left out, and the index.

#import "style.typ": *
#import "prose.typ": prose

#let law(one) = block(above: 1.5em, breakable: false, width: 100%, {
  set par(justify: false, spacing: 0.6em)
  let standing = if one.stands { kicker[In force] } else { kicker(fill: soft)[Ended] }
  par(text(size: 12pt, prose(one.name)) + h(1fr) + standing)
  if one.pitch != "" { par(emph(one.pitch)) }
  par(one.terms)
  par(aside(one.dates))
})

#let figures(title, lines) = if lines != () {
  block(sticky: true, above: 1.2em, below: 0.6em, kicker(title))
  for words in lines { par(words) }
}

#let appendix(eras) = columns(2, gutter: 5mm, {
  set text(size: 7.5pt, number-type: "lining")
  set par(justify: false, leading: 0.42em, spacing: 0.42em, hanging-indent: 1em)
  for era in eras {
    figures(era.title, era.prologue.sums)
    for season in era.seasons { figures(season.date, (season.hand, ..season.sums)) }
  }
})

// Pages that follow each other become a range.
#let page-list(places) = {
  let runs = ()
  for place in places.dedup(key: place => place.page()) {
    if runs != () and runs.last().last == place.page() - 1 {
      runs.last().last = place.page()
    } else {
      runs.push((place: place, last: place.page()))
    }
  }
  let range(run) = str(run.place.page()) + if run.last > run.place.page() { "–" + str(run.last) }
  runs.map(run => link(run.place, range(run))).join(", ")
}

#let index(entries) = context columns(2, gutter: 5mm, {
  set text(size: 8.5pt)
  set par(justify: false, leading: 0.42em, spacing: 0.42em, hanging-indent: 1em)
  let places = (:)
  for entry in entries { places.insert(entry.key, ()) }
  for mention in query(<mention>) { places.at(mention.value).push(mention.location()) }
  let letter = ""
  for entry in entries.filter(entry => places.at(entry.key) != ()) {
    if entry.letter != letter {
      letter = entry.letter
      block(sticky: true, above: 1em, below: 0.5em, text(fill: accent, size: 10pt, letter))
    }
    let note = if entry.note != "" { text(fill: soft, emph(" (" + entry.note + ")")) }
    par(entry.name + note + ", " + page-list(places.at(entry.key)))
  }
})
