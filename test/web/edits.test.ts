import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdit } from "../../lib/web/page/edits.ts";

const shown = (text) => text.replace(/\r\n/g, "\n");
const lines = fc.string({ unit: fc.constantFrom("a", "b", "茶", "\n", "\r\n"), maxLength: 30 });

it("changes only the character that was typed, whatever the line endings", () => {
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const text = `Start ${before}x${after} end`;
      expect(applyEdit(text, shown(text).replace("x", "y"))).toEqual({ text: text.replace("x", "y"), isNew: false });
    }),
  );
});

it("always gives the text that is shown", () => {
  fc.assert(fc.property(lines, lines, (text, edited) => shown(applyEdit(text, shown(edited)).text) === shown(edited)));
});

it("ends a new line as the file does", () => {
  expect(applyEdit("one\r\ntwo", "one\ntwo\nthree").text).toBe("one\r\ntwo\r\nthree");
  expect(applyEdit("one\r\ntwo\n", "one\ntwo\n\n", 8).text).toBe("one\r\ntwo\r\n\n");
});

it.each([
  ["<p>Tea is a drink.</p>\r\n", "If a<b, then so be it.\n", true],
  ["Tea is a drink.", "", true],
  ["Tea is a drink. So is coffee, and so is milk.", "Tea is", false],
  ["", "Tea is a drink.", false],
  ["Tea is a drink.", "T", true],
  ["T", "Te", false],
  ["Japan and France met with Brazil and Kenya.", "Today Japan and France met with Brazil and India!", false],
  [
    "By our own reporter. Japan and France met with Brazil.",
    "By our own reporter. Tea is grown in the hills of Kenya.",
    true,
  ],
])("tells whether %j edited to %j is another document", (text, edited, isNew) => {
  expect(applyEdit(text, edited).isNew).toBe(isNew);
});
