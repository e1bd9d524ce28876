// Draws the trees that prose.py makes. A string is only ever shown, so no mark in it means anything to Typst.

#import "style.typ": *

#let wrappers = (
  paragraph: body => parbreak() + body + parbreak(),
  heading: body => block(sticky: true, strong(body)),
  blockquote: body => pad(left: 1em, text(fill: soft, body)),
  em: emph,
  strong: strong,
  s: strike,
  mark: highlight.with(fill: rgb("#f8e7b4")),
  softbreak: _ => linebreak(),
  hardbreak: _ => linebreak(),
  hr: _ => ornament(),
  th: strong,
)

#let prose(node) = {
  if type(node) == str { return [#node] }
  if type(node) == array { return [] + for child in node { prose(child) } }
  let (kind, body) = (node.kind, node.body)
  if kind == "name" {
    [#metadata(node.key)<mention>#body]
  } else if kind == "bullet_list" {
    set list(marker: [], body-indent: 0pt) if node.of_tasks
    list(..for item in body { (prose(item.body),) })
  } else if kind == "ordered_list" {
    enum(start: node.start, ..for item in body { (prose(item.body),) })
  } else if kind == "table" {
    set text(size: 9pt)
    set par(justify: false)
    table(columns: body.first().len(), stroke: hairline, ..body.flatten().map(prose))
  } else if kind in ("code_inline", "fence", "code_block") {
    raw(body, block: kind != "code_inline")
  } else if kind == "task" {
    if body == " " [☐ ] else [☑ ]
  } else if kind == "link" {
    prose(body) + aside(" (" + node.address + ")")
  } else if kind == "picture" {
    block(breakable: false, width: 100%, picture(node.plate) + align(center, aside(emph(body))))
  } else {
    wrappers.at(kind, default: body => body)(prose(body))
  }
}

// What the players wrote has a rule beside it.
#let own-words(nodes) = if nodes != () {
  block(width: 100%, stroke: (left: 1.2pt + gold), inset: (left: 3mm, y: 0.25em), {
    set par(justify: false)
    text(style: "italic", prose(nodes))
  })
}
