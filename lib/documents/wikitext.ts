import { scanWikitext } from "../wiki/wikitext/scanner.ts";
import { ANY_WIKI, articleWithPrefix, type Reading, ReadingBuilder } from "./reading.ts";

/** The target of a link that begins with a colon, as `wikiLink` writes one to a title such as `De:Bug`. */
const ESCAPED_TARGET = /\[\[:([^|\]]+)/y;

export function readWikitext(source: string): Reading {
  // The scanner ends lines only at line feeds. Offsets do not move.
  const builder = new ReadingBuilder(source.replace(/\r(?!\n)/g, "\n"));
  scanWikitext(builder.source, ANY_WIKI, "draft", builder.prose, {
    link({ label, target }, shown) {
      ESCAPED_TARGET.lastIndex = source.lastIndexOf("[[", label.start);
      const escaped = ESCAPED_TARGET.exec(source)?.[1];
      builder.addLink(shown, (escaped && articleWithPrefix(escaped)) || target);
    },
    comment: (text) => builder.addComment(text),
  });
  return builder.finish();
}
