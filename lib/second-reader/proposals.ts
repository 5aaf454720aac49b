import { singleSpaced } from "../decisions/sentence.ts";
import { readDescriptions } from "../index/descriptions.ts";
import type { Index } from "../index/index.ts";
import type { ConceptRecord } from "../index/records.ts";
import { givenSpans } from "../link/given-mentions.ts";
import { groupBy } from "../link/group-by.ts";
import { type Ranked, type TokenSpan, tokensOf } from "../link/job.ts";
import { keyOfSpan } from "../link/select/link-space.ts";
import { rivalsOf } from "../link/select/links.ts";
import type { Selection } from "../link/select/selection.ts";
import { isLinkableKind } from "../link/targets.ts";
import { entryOf } from "./confirm.ts";

const MOST_OTHERS = 3;

/** A link that the linker would make, or nearly. A given mention that it cannot read has no concept. */
export interface Proposal {
  phrase: string;
  span: TokenSpan;
  /** Its offset in the prose. */
  start: number;
  score: number;
  concept?: ConceptRecord;
  /** The concept and the phrase's other meanings, as the model is told them. */
  title?: string;
  description?: string;
  others: string[];
}

export interface Proposals {
  /** In reading order. */
  all: Proposal[];
  /** The concept of each title that the model is told. */
  concepts: Map<string, ConceptRecord>;
}

/** The links of a selection that neither a decision nor the glossary made. Titles are those of `wiki`. */
export async function proposalsOf(index: Index, job: Ranked, selection: Selection, wiki: string): Promise<Proposals> {
  const { starts, ends } = tokensOf(job);
  const at = (span: TokenSpan): Pick<Proposal, "phrase" | "span" | "start"> => ({
    phrase: singleSpaced(job.document.text.slice(starts[span[0]], ends[span[1]])),
    span,
    start: starts[span[0]],
  });
  const concepts = new Map<string, ConceptRecord>();
  const told = (concept: ConceptRecord): string => {
    const title = entryOf(concept, wiki);
    concepts.set(title, concept);
    return title;
  };
  const byRecord = groupBy(
    job.meanings.filter(({ concept }) => isLinkableKind(concept.kind, job.options)),
    ({ anchor }) => anchor.record,
  );
  const open = selection.sources.flatMap((meaning, place) =>
    meaning && !selection.links[place].verdict ? { meaning, place } : [],
  );
  const descriptions = await readDescriptions(
    index,
    open.map(({ meaning }) => meaning.concept.id),
    [wiki, job.language],
  );
  const all = open.map(({ meaning: { concept, anchor }, place }): Proposal => {
    const meanings = byRecord.get(anchor.record)?.sort((a, b) => b.probability - a.probability) ?? [];
    return {
      ...at(selection.spans[place]),
      score: selection.links[place].score,
      concept,
      title: told(concept),
      description: descriptions.get(concept.id)?.text,
      others: rivalsOf(concept, meanings)
        .slice(0, MOST_OTHERS)
        .map((rival) => told(rival.concept)),
    };
  });
  const linked = new Set(selection.spans.map(keyOfSpan));
  for (const span of givenSpans(job))
    if (span && !linked.has(keyOfSpan(span))) all.push({ ...at(span), score: 0, others: [] });
  return { all: all.sort((a, b) => a.start - b.start), concepts };
}
