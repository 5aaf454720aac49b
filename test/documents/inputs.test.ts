import { describe, expect, it } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../lib/documents/document.ts";
import { formatOfName, isDocumentName, readInputs } from "../../lib/documents/read.ts";

const inputs = (name, content, ...rest) =>
  [...readInputs(name, Buffer.from(content), ...rest)].map((item) => item.input ?? `${item.id} ${item.error.message}`);

describe("a file", () => {
  it("has the format of its extension, in any case", () => {
    expect(["a.HTM", "a.b.md", "a.wiki", "a.xml", "a.jsonl", "a.rst", "html"].map(formatOfName)).toEqual([
      "html",
      "markdown",
      "wikitext",
      "ntcir",
      "jsonl",
      "text",
      "text",
    ]);
    expect(["a.txt", "a.MD", "a.png", "LICENSE"].filter(isDocumentName)).toEqual(["a.txt", "a.MD"]);
  });

  it("is named without its extension, and keeps its byte order mark", () => {
    expect(inputs("posts/a.b.md", "\ufeff米", "text")).toEqual([{ id: "a.b", text: "\ufeff米", format: "text" }]);
  });

  it("is named by its header when it is an NTCIR topic", () => {
    expect(inputs("topic.xml", "<header><id>42</id></header><bdy>")[0].id).toBe("42");
  });

  it.each([
    ["a.txt", [0x89, 0x50, 0x4e, 0x47, 0, 0], /^a a\.txt: This is binary/],
    ["a.txt", [...Buffer.from("rice", "utf16le")], /--encoding utf-16le/],
    ["a.txt", [0x63, 0xe9], /not valid UTF-8.*--encoding/],
    ["a.html", [...Buffer.from("<meta charset=klingon>")], /unknown encoding "klingon"/],
    ["a.html", [...Buffer.from("<meta charset=Shift_JIS>"), 0x93], /not valid Shift_JIS/],
  ])("that cannot be decoded is refused: %#", (name, bytes, message) =>
    expect(inputs(name, bytes)[0]).toMatch(message),
  );

  it.each([
    ["shift_jis", [0x93, 0x8c, 0x8b, 0x9e], "東京"],
    ["CP932", [0x87, 0x40], "①"],
    ["cp936", [0xb1, 0xb1], "北"],
    ["cp949", [0x8c, 0x63], "똠"],
    ["cp950", [0xa5, 0x78], "台"],
    ["euc_jp", [0xc5, 0xec], "東"],
    ["gbk", [0xb1, 0xb1, 0xbe, 0xa9], "北京"],
    ["euc-kr", [0xbc, 0xad, 0x8c, 0x63], "서똠"],
    ["windows-1252", [0x80, 0x92, 0xe9], "€’é"],
    [undefined, [0xff, 0xfe, 0x73, 0x7c], "\ufeff米"],
    ["gbk", [0xfe, 0xff, 0x7c, 0x73], "\ufeff米"],
  ])("is read in the encoding %s, unless a byte order mark names another", (encoding, bytes, text) => {
    expect(inputs("a.txt", bytes, undefined, 1, encoding)[0].text).toBe(text);
  });

  it.each([
    ["a.html", '<meta charset="utf-8">Café', "utf8"],
    ["a.html", "<meta charset=latin1>Café", "latin1"],
    ["a.xml", '<?xml version="1.0" encoding="UTF-8"?>Café', "utf8"],
  ])("%s holding %s is read as it declares, whatever encoding is named", (name, text, encoding) => {
    expect(inputs(name, Buffer.from(text, encoding), undefined, 1, "gbk")[0].text).toBe(text);
  });

  it("is refused past the limit", () => {
    expect(inputs("a.txt", Buffer.alloc(MAX_DOCUMENT_BYTES + 1, "a"))[0]).toMatch(/over the limit of 8 MiB/);
  });

  it.each([
    ['<meta charset="Shift_JIS">', [0x93, 0x8c, 0x8b, 0x9e], "東京"],
    ['<META http-equiv=Content-Type content="text/html; charset=gb2312">', [0xb1, 0xb1, 0xbe, 0xa9], "北京"],
    ['<!-- <meta charset=gbk> --><meta charset="euc-kr">', [0xbc, 0xad, 0xbf, 0xef], "서울"],
    ['\ufeff<meta charset="Shift_JIS">', [0xe7, 0xb1, 0xb3], "米"],
  ])("of HTML that begins %s is decoded as a browser would", (head, bytes, text) => {
    expect(inputs("a.html", [...Buffer.from(head), ...bytes])[0].text).toBe(head + text);
  });
});

describe("a JSONL file", () => {
  it("gives a document a line, as saved on any system", () => {
    const content =
      '\ufeff{"id": 7, "text": "a", "title": null, "language": "", "x": 1}\r\n\r\n{"text": "b", "title": "B", "language": "ja"}';
    expect(inputs("in.jsonl", content)).toEqual([
      { id: "7", text: "a" },
      { id: "in:3", text: "b", title: "B", language: "ja" },
    ]);
  });

  it("names each bad line and goes on", () => {
    const content = Buffer.concat([
      Buffer.from('{"id"\n{"text": 1}\n[]\n'),
      Buffer.from([0xff]),
      Buffer.from('\n{"id": "z", "text": ""}\n'),
    ]);
    expect(inputs("-", content, "jsonl", 11)).toEqual([
      expect.stringMatching(/^-:11 -, line 11: This is not JSON/),
      expect.stringMatching(/line 12: "text": .*expected string/),
      expect.stringMatching(/line 13: .*expected object/),
      expect.stringMatching(/line 14: This is not valid UTF-8/),
      { id: "z", text: "" },
    ]);
  });

  it("limits each line, and not the file", () => {
    const line = (size) => `{"text": "${"a".repeat(size)}"}\n`;
    const found = inputs("a.jsonl", line(MAX_DOCUMENT_BYTES + 1) + line(1), "html");
    expect(found).toEqual([
      expect.stringMatching(/line 1: .*over the limit/),
      { id: "a:2", text: "a", format: "html" },
    ]);
  });

  it("limits a line's text, and not its escapes", () => {
    const length = Math.floor(MAX_DOCUMENT_BYTES / 3);
    expect(inputs("a.jsonl", `{"text": "${"\\u8336".repeat(length)}"}`)[0].text?.length).toBe(length);
  });

  it("refuses a numeric id that would be rounded", () => {
    const content = '{"id": 1234567890123456789, "text": "a"}\n{"id": "1234567890123456789", "text": "a"}';
    expect(inputs("a.jsonl", content)).toEqual([
      expect.stringMatching(/line 1: "id": .*put it in quotes/),
      { id: "1234567890123456789", text: "a" },
    ]);
  });

  it("may be UTF-16, where a character can hold the byte of a line feed", () => {
    expect(inputs("a.jsonl", Buffer.from('\ufeff{"text": "上"}\r\n{"text": "b"}\r\n', "utf16le"))).toEqual([
      { id: "a:1", text: "上" },
      { id: "a:2", text: "b" },
    ]);
  });

  it("loses only its bad lines in another encoding", () => {
    const line = (...bytes) => [...Buffer.from('{"text": "'), ...bytes, ...Buffer.from('"}\n')];
    expect(inputs("a.jsonl", [...line(0xff), ...line(0x93, 0x8c)], undefined, 1, "shift_jis")).toEqual([
      expect.stringMatching(/line 1: This is not valid Shift_JIS/),
      { id: "a:2", text: "東" },
    ]);
  });

  it("may give the mentions to link", () => {
    expect(
      inputs("a.jsonl", '{"text": "ab", "mentions": [{"start": 0, "end": 1}]}\n{"text": "", "mentions": [{"end": 3}]}'),
    ).toEqual([
      { id: "a:1", text: "ab", mentions: [{ start: 0, end: 1 }] },
      expect.stringMatching(/line 2: "mentions.0.start"/),
    ]);
  });
});
