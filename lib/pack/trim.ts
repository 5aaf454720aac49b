import { preferredDescription } from "../index/descriptions.ts";
import { MOST_CONCEPTS } from "../index/id-sets.ts";
import { languagePlace } from "../index/index.ts";
import type { Manifest } from "../index/manifest.ts";
import {
  decodeAnchor,
  decodeConcept,
  decodeDescriptions,
  descriptionsText,
  encodeConcept,
  encodeDescriptions,
  encodeNames,
  namesOf,
} from "../index/record-codec.ts";
import { type Candidate, CONCEPT_KIND, type Name, ORIGIN } from "../index/records.ts";
import { rulesOf } from "../languages/languages.ts";
import { alphabetOf } from "../text/scripts.ts";
import { keyOfForm, type PackedRecord } from "./squeeze.ts";

/** In these scripts a long name shows by its capitals, whether or not the index knows it. */
const CASED_SCRIPTS = ["Latn", "Cyrl", "Grek"];

/**
 * Chooses what some directions can use of an index. It is shown every concept, then every anchor, then the concepts
 * again, and then their descriptions. An anchor with no article for the reader can still be of use: it is context, and it keeps a part of a long
 * name from being linked alone.
 */
export class Trimmer {
  /** The languages that need a spotter: the sources, and any whose names their text borrows. */
  readonly spotted: string[];
  /** Every language that the pack has anything of. */
  readonly languages: string[];
  private readonly from: string[];
  private readonly to: string[];
  /** The source languages that can do without an anchor that no article mentions and that has no target. */
  private readonly sparing: string[];
  private readonly targetBits: number;
  /** Whether each concept has a title in a target language, inferred ones included. */
  private readonly hasTarget: Uint8Array;
  /** Whether an anchor that was kept names each concept. */
  private readonly isNamed: Uint8Array;

  constructor(manifest: Manifest, from: string[], to: string[]) {
    const lenders = from.flatMap((language) => rulesOf(language).borrowsNamesFrom ?? []);
    const known = Object.keys(manifest.languages);
    this.from = from;
    this.to = to;
    this.spotted = known.filter((language) => from.includes(language) || lenders.includes(language));
    this.languages = known.filter((language) => this.spotted.includes(language) || to.includes(language));
    this.targetBits = to.reduce((bits, language) => bits | (1 << languagePlace(manifest, language)), 0);
    this.sparing = from.filter(
      (code) => manifest.languages[code].articles > 0 && CASED_SCRIPTS.includes(alphabetOf(code) ?? ""),
    );
    this.hasTarget = new Uint8Array(manifest.counts.concepts);
    this.isNamed = new Uint8Array(manifest.counts.concepts);
  }

  noteTarget(id: number, bytes: Uint8Array): void {
    if (decodeConcept(bytes, id).languages & this.targetBits) this.hasTarget[id] = 1;
  }

  anchor(key: number, bytes: Uint8Array): PackedRecord | undefined {
    const { form, mentions, candidates, shortNames } = decodeAnchor(bytes, key);
    const language = this.languages.find((code) => keyOfForm(form, code) === key);
    if (language === undefined) return undefined;
    const meanings = [...candidates, ...shortNames];
    if (!this.isUseful(language, mentions, meanings)) return undefined;
    for (const { concept } of meanings) this.isNamed[concept] = 1;
    return { bytes, text: form, language };
  }

  concept(id: number, bytes: Uint8Array): PackedRecord | undefined {
    const concept = decodeConcept(bytes, id);
    // A look-up shows a concept's categories and portals, whatever their language.
    if (!this.isNamed[id] && concept.kind < CONCEPT_KIND.category) return undefined;
    const names = encodeNames(this.usefulNames(namesOf(concept)));
    return { bytes: encodeConcept({ ...concept, names }).slice(), text: Buffer.from(names).toString() };
  }

  /** Keeps the lines in the pack's directions. A concept with none in a source language keeps the one that stands in. */
  descriptions(key: number, bytes: Uint8Array): PackedRecord | undefined {
    if (!this.isNamed[key - MOST_CONCEPTS]) return undefined;
    const all = decodeDescriptions(bytes, key);
    const shown = this.from.map((language) => preferredDescription(all, [language]));
    const lines = all.filter((line) => shown.includes(line) || this.to.includes(line.language));
    return { bytes: encodeDescriptions(key, lines).slice(), text: descriptionsText(lines) };
  }

  private isUseful(language: string, mentions: number, meanings: Candidate[]): boolean {
    if (this.spotted.includes(language) && meanings.some(({ concept }) => this.hasTarget[concept])) return true;
    // A never-link list may name any category.
    const isCategory = meanings.some(({ kind }) => kind >= CONCEPT_KIND.category);
    if (this.from.includes(language) && (mentions > 0 || isCategory || !this.sparing.includes(language))) return true;
    // A glossary or a list may give a title in the reader's language, and `translate` asks which titles are taken.
    return this.to.includes(language) && meanings.some(({ origins }) => origins & (ORIGIN.title | ORIGIN.redirect));
  }

  /** The reader's style reads the English title in every direction. A concept with no title to be shown by keeps its first. */
  private usefulNames(names: Name[]): Name[] {
    const sure = names.filter(({ confidence }) => confidence === 1);
    const needsStandIn = this.from.some((code) => !sure.some(({ language }) => language === code));
    const standIn = sure.find(({ language }) => language === "en") ?? (needsStandIn ? sure[0] : undefined);
    return names.filter(
      (name) => name === standIn || this.from.includes(name.language) || this.to.includes(name.language),
    );
  }
}
