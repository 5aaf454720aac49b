// Model-written samples of what other programs read in a document. "Brazil" stands where a link would do damage, and
// "Kenya" in prose.

/** Pandoc reads each of these as something other than a paragraph. */
export const PANDOC_BLOCKS = [
  "+--------+-----+\n| Land   | N   |\n+========+=====+\n| Brazil | 1   |\n+--------+-----+",
  "+:-------+----:+\n| Brazil | - a |\n|        | - b |\n+--------+-----+\n\nTable: Rain in Kenya",
  "> +--------+---+\n> | Brazil | 1 |\n> +--------+---+",
  "- +--------+---+\n  | Brazil | 1 |\n  +--------+---+",
  "Brazil   Rain\n-------  ----\nBrazil   12\nBrazil   15",
  "  -------  ----\n  Brazil   12\n  Brazil   15\n  -------  ----",
  "Brazil   N\n-------- -\nBrazil   1",
  "--------------\nBrazil   Rain\nland\n-------- -----\nBrazil   wet\n\nBrazil   very\nBrazil   wet\n\nBrazil   dry\n--------------",
  "-------- -----\nBrazil   wet\n\nBrazil   dry\n\n-------- -----\n\n: Rain in Kenya",
  "\\begin{tabular}{ll}\nBrazil & 12 \\\\\n\nBrazil & 15\n\\end{tabular}",
  "\\begin{itemize}\n\\item \\begin{itemize} \\item Brazil \\end{itemize}\n\n\\item Brazil\n\\end{itemize}",
  "In \\begin{align*} Brazil \\end{align*} and Kenya, $x + Brazil$ and \\textbf{Brazil}.",
  "---\ntitle: Brazil\ntags:\n- Brazil\n---",
  "Text[^1].\n\n[^1]: Kenya\n\n    Kenya again.\n\n        Brazil = 1\n\n    - Kenya",
  "Term\n:   Kenya\n\n    Kenya again.\n\n    ```\n    Brazil\n    ```",
  '[a](my Brazil.md) [b][c]\n\n[c]: my notes "Brazil"',
  '[a]{b="{c {d}} Brazil"} Kenya',
  "::: {.note}\nKenya\n:::",
  "```{r}\nplot(Brazil)\n```",
];
