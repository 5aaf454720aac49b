import { crc32 } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { IndexError } from "../../lib/errors.ts";
import { MOST_CONCEPTS } from "../../lib/index/id-sets.ts";
import { profileOf, TITLE_SHAPE } from "../../lib/index/profile.ts";
import {
  decodeAnchor,
  decodeConcept,
  encodeAnchor,
  encodeConcept,
  encodeNames,
  namesOf,
  qualifierOf,
} from "../../lib/index/record-codec.ts";
import { partitionOf, RecordFile, RecordFileWriter } from "../../lib/index/record-file.ts";
import { pseudoTenthsOf, USAGES } from "../../lib/index/records.ts";
import { FIRST_HASHED_KEY } from "../../lib/text/hash.ts";

const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const each = (names: readonly string[], value) => Object.fromEntries(names.map((name) => [name, value]));
const count = fc.nat();
const id = fc.nat(MOST_CONCEPTS - 1);
const key = fc.integer({ min: FIRST_HASHED_KEY, max: Number.MAX_SAFE_INTEGER });
const set = fc.int32Array({ min: 0 });
const text = fc.string({ unit: "binary" }).map((text) => text.replace(/[\t\n]/g, " "));

const candidates = fc.array(
  plain({
    concept: id,
    ...each(["count", "lowerCount", "inLinks"], count),
    ...each(["origins", "spelling"], fc.nat(0xffff)),
    qualifier: fc.nat(0x7fff),
    kind: fc.nat(5),
    languages: fc.integer(),
  }),
  { maxLength: 4 },
);

const NO_SHORT_NAMES = { fame: 0, shortNames: [] };
const anchor = fc
  .tuple(
    plain({ key, form: text, ...each([...USAGES, "total"], count), candidates }),
    fc.oneof(fc.constant(NO_SHORT_NAMES), plain({ fame: fc.integer({ min: 1 }), shortNames: candidates })),
  )
  .map(([stored, short]) => ({ ...stored, ...short, pseudoTenths: pseudoTenthsOf(stored.candidates) }));

const names = fc.array(
  plain({
    language: fc.constantFrom("en", "zh-yue"),
    title: text,
    pageId: count,
    confidence: fc.nat(100).map((percent) => percent / 100),
  }),
);

const concept = plain({
  id,
  ...each(["kind", "wikidata", "views", "inLinkCount", "outLinkCount", "listCount"], count),
  languages: fc.integer(),
  ...each(["inLinks", "outLinks", "lists", "parents", "categories", "portals"], set),
  titleUses: fc.array(plain({ language: fc.nat(31), key, mentions: count, links: count }), { maxLength: 3 }),
  profile: plain({
    shape: fc.integer({ min: TITLE_SHAPE.phrase, max: TITLE_SHAPE.personal }),
    sort: fc.nat(0xffff),
    capitals: fc.constantFrom(-1, 0, 0.335, 1),
  }),
});

/** A record without its last words, and with the length and checksum to match, as format 1 wrote it. */
function withoutLastWords(record: Uint8Array, count: number) {
  const words = new Int32Array(record.slice(0, record.length - 4 * count).buffer);
  words[1] = words.length;
  words[0] = crc32(new Uint8Array(words.buffer, 4));
  return new Uint8Array(words.buffer);
}

/** DynamoDB's client gives bytes at any offset of its buffer. */
const shifted = (bytes: Uint8Array, by: number) => Uint8Array.of(...new Uint8Array(by), ...bytes).subarray(by);

function fileOf(anchors) {
  const writer = new RecordFileWriter();
  for (const anchor of anchors) writer.add(encodeAnchor(anchor));
  return writer.finish();
}

describe("a record", () => {
  it("gives back the anchor that it was made from, at any alignment", () => {
    fc.assert(
      fc.property(anchor, fc.nat(3), (anchor, by) => {
        expect(decodeAnchor(shifted(encodeAnchor(anchor), by), anchor.key)).toEqual(anchor);
      }),
    );
  });

  it("gives back the concept that it was made from, and its titles", () => {
    fc.assert(
      fc.property(concept, names, fc.nat(3), (concept, names, by) => {
        const decoded = decodeConcept(
          shifted(encodeConcept({ ...concept, names: encodeNames(names) }), by),
          concept.id,
        );
        expect({ ...decoded, names: namesOf(decoded) }).toEqual({ ...concept, names });
      }),
    );
  });

  it("of format 1 gives an anchor with no short names", () => {
    fc.assert(
      fc.property(anchor, (anchor) => {
        const stored = withoutLastWords(encodeAnchor(anchor), anchor.fame > 0 ? 2 + 7 * anchor.shortNames.length : 0);
        expect(decodeAnchor(stored, anchor.key)).toEqual({ ...anchor, ...NO_SHORT_NAMES });
      }),
    );
  });

  it("of format 1 gives a concept the profile of its English title", () => {
    fc.assert(
      fc.property(concept, fc.constantFrom("Green tea", "Barack Obama", undefined), (concept, english) => {
        const names = Object.entries({ ja: "茶", ...(english && { en: english }) }).map(([language, title]) => ({
          language,
          title,
          pageId: 1,
          confidence: 1,
        }));
        const stored = withoutLastWords(encodeConcept({ ...concept, names: encodeNames(names) }), 1);
        const decoded = decodeConcept(stored, concept.id);
        expect({ ...decoded, names: namesOf(decoded) }).toEqual({ ...concept, names, profile: profileOf(english, -1) });
      }),
    );
  });

  it("is refused with any bit changed, cut short, or under another key", () => {
    fc.assert(
      fc.property(anchor, fc.nat(), fc.nat(7), (anchor, place, bit) => {
        const bytes = encodeAnchor(anchor).slice();
        const at = place % bytes.length;
        expect(() => decodeAnchor(bytes, anchor.key - 1)).toThrow(IndexError);
        expect(() => decodeAnchor(bytes.subarray(0, at), anchor.key)).toThrow(IndexError);
        expect(() => decodeAnchor(bytes.with(at, bytes[at] ^ (1 << bit)), anchor.key)).toThrow(IndexError);
      }),
    );
  });
});

describe("a record file", () => {
  it.each([0, 1, 40, 1000])("finds and lists each of %i records, and no other", (size) => {
    const anchors = [...new Map(fc.sample(anchor, size + 1).map((anchor) => [anchor.key, anchor])).values()];
    const absent = anchors.pop();
    const file = RecordFile.inMemory(fileOf(anchors));
    expect(anchors.map(({ key }) => decodeAnchor(file.get(key), key))).toEqual(anchors);
    expect(file.get(absent.key)).toBeUndefined();
    expect([...file].map(([key]) => key).sort()).toEqual(anchors.map(({ key }) => key).sort());
  });

  it("with any one byte changed, never loses a record or gives another", () => {
    const anchors = fc.sample(anchor, 6);
    const bytes = fileOf(anchors);
    const outcomes = Array.from(bytes, (byte, at) => {
      try {
        const file = RecordFile.inMemory(bytes.with(at, byte ^ (1 << (at % 7))));
        return anchors.map(({ key }) => decodeAnchor(file.get(key), key)).length;
      } catch (error) {
        return error.name;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set(["IndexError"]));
  });

  it("finds a first record without its table, and never loses one to a damaged offset", () => {
    const [model] = fc.sample(anchor, 1);
    const anchors = Array.from({ length: 6000 }, (_, place) => ({ ...model, key: 2 ** 40 + place }));
    const words = new Int32Array(fileOf(anchors).buffer);
    const [wanted] = anchors;
    const reads = [];
    const open = () =>
      new RecordFile((start, end) => {
        reads.push([start, end]);
        return words.subarray(start, end);
      }, words.length);
    expect(decodeAnchor(open().get(wanted.key), wanted.key)).toEqual(wanted);
    expect(reads.some(([start]) => start === 1)).toBe(false);

    const [, [offsetAt]] = reads;
    for (const wrong of [-5, 0, words[offsetAt + 1], words.length + 1]) {
      words[offsetAt] = wrong;
      expect(() => open().get(wanted.key)).toThrow(IndexError);
    }
  });

  it("holds anchors or concepts, never both", () => {
    fc.assert(
      fc.property(key, id, fc.integer({ min: 1, max: 500 }), (key, id, half) => {
        expect([key, id].map((either) => Math.floor(partitionOf(either, 2 * half) / half))).toEqual([0, 1]);
      }),
    );
  });
});

it.each([
  ["de\tBonjour\t0\t1\nen\tBonjour (software)\t0\t1\n", 2],
  ["de\tPeoria (Illinois)\t0\t1\nen\tPeoria, Illinois\t0\t1\n", 1],
  ["de\tParis (Stadt)\t0\t1\nen\tParis\t0\t1\n", 0],
  ["en\t10,000 Maniacs\t0\t1\n", 0],
  ["ja\t水星 (曲)\t0\t1\nko\t수성\t0\t1", 2],
  ["", 0],
])("reads the qualifier of the English title, or else of the first, in %j", (names, qualifier) => {
  expect(qualifierOf({ names: Buffer.from(names) })).toBe(qualifier);
});
