import { expect, it } from "vitest";
import { guessFormat } from "../../lib/documents/guess-format.ts";

it.each([
  ["text", "If a<b and c>d, then 2 * 3 * 4 is [sic] what <someone@example.org> said.\n- one\n- two"],
  ["text", "Exports rose.\n\n#1 in Japan (and in Kenya)."],
  ["text", "Japan came first.\n\n~~~\n\nFrance came next."],
  ["text", "Japan came first.\r\n~~~\r\nFrance came next.\r\n~~~\r\nKenya was **last**."],
  ["text", "Japan came first.\n~~~ Part two ~~~\nFrance came next.\n~~~ Part three ~~~"],
  ["text", "Japan came first.\n```\nFrance came next."],
  ["text", "In Japan, x<y and z>3."],
  ["text", "In Japan, x<p and z>3, and a<ref or b."],
  ["text", "In `Japan`, x<y and z>3."],
  ["text", "---\nNote: Japan came first.\n\nFrance came next."],
  ["text", "Ships\nimport tea from 'the East' and sell it."],
  ["markdown", "Like so:\n\n~~~js\nvisit(Japan)\n~~~"],
  ["markdown", "Press <kbd>A</kbd> for a `List<String>`."],
  ["html", "<p>Japan<p class=next>France<br />"],
  ["html", "<!DOCTYPE html><title>`a` and **b**</title>"],
  ["html", "We went to <b>Japan</b>.<br>"],
  ["html", "<p>Run this:</p><pre># install\n# build\necho `date` `pwd`</pre>"],
  ["markdown", "Call `visit(Japan)` first."],
  ["markdown", "See [the map](https://example.org).<br><b>Japan</b> is <i>there</i>."],
  ["markdown", "Like so:\r\n\r\n```html\r\n<p>Japan</p><p>Kenya</p>\r\n```"],
  ["markdown", "---\ntitle: Japan\n---\nText."],
  ["markdown", "Like so:\n\n```js\nimport Japan from './japan.js'\n```"],
  ["mdx", "---\ntitle: Maps\n---\nimport Map from './map.js'\n\n<Map of=\"Japan\" />"],
  ["wikitext", "'''Kyoto''' is in [[Japan]].<ref>An atlas</ref>\n== History =="],
  ["ntcir", "<article><name>Kyoto</name><id>1</id><bdy><p>A city.</p></bdy></article>"],
])("takes for %s: %j", (format, text) => {
  expect(guessFormat(text)).toBe(format);
});
