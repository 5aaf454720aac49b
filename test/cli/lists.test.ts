import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGlossary, readList } from "../../lib/cli/lists.ts";
import { fileWith } from "./folder.ts";

describe("a translator's glossary", () => {
  it.each(["日本語,英語", "English,Japanese", "Source,Target", "中文,英文", "한국어,영어", "ja,EN", "原文,訳語"])(
    "has the headings %s",
    async (headings) => {
      const glossary = await readGlossary(fileWith("a.csv", `${headings},note\n緑茶,Green tea,ok\n`));
      expect(glossary).toEqual({ 緑茶: "Green tea" });
    },
  );

  it("may open with an entry for a language", async () => {
    const glossary = await readGlossary(fileWith("a.csv", "日本語,Japanese\n緑茶,Green tea\n"));
    expect(glossary).toEqual({ 日本語: "Japanese", 緑茶: "Green tea" });
  });
});

describe("readList", () => {
  it.each([
    ["list.txt", "Paris, Texas\nC#\nCategory:茶"],
    ["list.txt", "\ufeff# rejected\r\n\r\n  Paris, Texas \r\nC#\t\r\nCategory:茶\r\n\r\n"],
    ["list.txt", "Paris, Texas\rC#\rCategory:茶\r"],
    ["LIST.CSV", '\ufeff"Paris, Texas",too small\r\n,\r\nC#,\r\n"Category:茶",\r\n'],
    ["list.csv", 'Rejected links\nWhy,Phrase\n"small; far","Paris, Texas"\n,C#\n,Category:茶\n'],
    ["list.tsv", "Paris, Texas\ttoo small\nC#\nCategory:茶\n"],
    ["list.csv", "Paris, Texas;too small\nC#;\nCategory:茶;\n"],
    ["list.csv", 'phrase,note\n"Paris, Texas",legal; see memo\nC#,a; b\nCategory:茶,;\n'],
    ["list.txt", "Paris, Texas\tcompetitor\nC#\nCategory:茶\tall; of it\n"],
    ["list.txt", "No;Word;Reason\n1;Paris, Texas;small\n2;C#;\n3;Category:茶\n"],
    ["list.txt", "理由 | 語句\nsmall | Paris, Texas\n | C#\n | Category:茶\n"],
    ["list.csv", "sep=;\nNo;Brand\n1;Paris, Texas\n2;C#\n3;Category:茶\n"],
    ["list.csv", ',"Paris, Texas",small\n,C#\n,Category:茶\n'],
    ["list.txt", Buffer.from("\ufeffParis, Texas\r\nC#\r\nCategory:茶", "utf16le")],
  ])("reads %s as %j", async (name, text) => {
    expect(await readList(fileWith(name, text))).toEqual(["Paris, Texas", "C#", "Category:茶"]);
  });

  it.each([
    ["a.csv", "Japan,legal; see memo\nFrance,too common; by far", ["Japan", "France"]],
    ["a.csv", "No,Word,Reason\n1,Japan,legal\n2,France,", ["Japan", "France"]],
    ["a.csv", 'phrase,note\r\nJapan,"see\nthe memo"\r\nFrance,', ["Japan", "France"]],
    ["a.csv", "name,note,title\nJapan,a,France\n,b,Peru", ["Japan", "France", "Peru"]],
    ["a.txt", "\tJapan\n  France\n\t\tPeru\tnote", ["Japan", "France", "Peru"]],
    ["a.csv", "\tJapan,legal\nFrance", ["Japan", "France"]],
    ["a.txt", '"Heroes\nJapan\n"Paris, Texas"\n12"', ['"Heroes', "Japan", "Paris, Texas", '12"']],
    ["a.txt", '"Heroes\nJapan\n12"', ['"Heroes', "Japan", '12"']],
    ["a.txt", 'Japan\t"see\nthe memo"\nFrance\t"open', ["Japan", "France"]],
    ["a.txt", "phrase,note\nJapan,legal; see memo", ["Japan"]],
    [
      "a.txt",
      'Japan\nWord, Microsoft\n"Weird Al" Yankovic\n1',
      ["Japan", "Word, Microsoft", '"Weird Al" Yankovic', "1"],
    ],
  ])("finds the entries of %s holding %j", async (name, text, entries) => {
    expect(await readList(fileWith(name, text))).toEqual(entries);
  });

  it("reads another encoding when told which, and otherwise asks", async () => {
    const path = fileWith("a.txt", Buffer.from("café", "latin1"));
    expect(await readList(path, "windows-1252")).toEqual(["café"]);
    await expect(readList(path)).rejects.toThrow(/a.txt.*--list-encoding/);
  });

  it.each(['Japan\n"France\nBrazil\n', 'Japan\n"France\nBrazil"\n'])("refuses %j by its line", async (text) => {
    await expect(readList(fileWith("a.csv", text))).rejects.toThrow("a.csv, line 2: an entry must be on one line");
  });

  it("names a missing file", async () => {
    await expect(readList("missing.txt")).rejects.toThrow("Cannot read missing.txt: no such file or directory.");
  });
});

describe("readGlossary", () => {
  it.each([
    ["our town\tParis, Texas\nC#\tC Sharp"],
    ['\ufeffour town,"Paris, Texas"\r\n\r\nC#,C Sharp\r\n,\r\n'],
    ['our town, "Paris, Texas"\nC#, C Sharp\n'],
    ["\tour town\tParis, Texas\nC#\tC Sharp"],
    ["# house style\nour town = Paris, Texas\nC# = C Sharp\n"],
    ["Our glossary;;\nTitle;Note;Phrase\nParis, Texas;not France;our town\nC Sharp;;C#\n"],
  ])("reads %j", async (text) => {
    expect(await readGlossary(fileWith("g.csv", text))).toEqual({ "our town": "Paris, Texas", "C#": "C Sharp" });
  });

  it.each([
    ["g.txt", "our town = Paris, Texas\n", { "our town": "Paris, Texas" }],
    ["g.csv", "our town = Paris, Texas\n", { "our town": "Paris, Texas" }],
    ["g.txt", 'our town = "Paris, Texas"\n', { "our town": "Paris, Texas" }],
    ["g.txt", "our town | Paris, Texas\n", { "our town": "Paris, Texas" }],
    ["g.txt", "our town\u00a0=\u00a0Paris, Texas\n", { "our town": "Paris, Texas" }],
    ["g.txt", "the band = 10,000 Maniacs\n", { "the band": "10,000 Maniacs" }],
    ["g.txt", "Acme = https://example.org/a?x=1\n", { Acme: "https://example.org/a?x=1" }],
    [
      "g.txt",
      'E=mc2 = Energy\ntea=Tea\n"a = b"=Law\nc =  "d = e"',
      { "E=mc2": "Energy", tea: "Tea", "a = b": "Law", c: "d = e" },
    ],
    ["g.txt", "E = mc2\tEnergy\n", { "E = mc2": "Energy" }],
    ["g.txt", '"E = mc2",Energy\n', { "E = mc2": "Energy" }],
    ["g.csv", "E = mc2,Energy\n", { "E = mc2": "Energy" }],
  ])("finds the separator of %s holding %j", async (name, text, glossary) => {
    expect(await readGlossary(fileWith(name, text))).toEqual(glossary);
  });

  it.each([
    ["tea,Tea\n\nour town,Paris, Texas\n", "line 3: expected a phrase and a title"],
    ["phrase,title\nour town,Paris, Texas\n", "line 2: expected a phrase and a title"],
    ["tea\tTea\nrice\t\n", "line 2: expected a phrase and a title"],
    ['tea,Tea\nrice,"Rice\n', "line 2: expected a phrase and a title"],
    ["law = E = mc2\n", /line 1: .*"=".* Put quotes around/],
    ["tea,Tea\ntea,Green tea\n", 'line 2: "tea" already links to "Tea"'],
  ])("refuses %j", async (text, message) => {
    await expect(readGlossary(fileWith("g.csv", text))).rejects.toThrow(message);
  });

  it("reads back any glossary that a spreadsheet writes", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a茶,;"=|#'), minLength: 1 });
    await fc.assert(
      fc.asyncProperty(fc.dictionary(cell, cell), fc.constantFrom(",", ";", "\t"), async (glossary, separator) => {
        const rows = Object.entries(glossary).map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`));
        const text = rows.map((row) => `${row.join(separator)}\r\n`).join("");
        expect(await readGlossary(fileWith("g.csv", text))).toEqual({ ...glossary });
      }),
    );
  });
});
