import type { Decision } from "../../decisions/decision.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { foldPhrase } from "../../text/fold.ts";
import type { Anchor, Ranked, RankedMeaning, TokenSpan } from "../job.ts";
import { type NeverLinkList, neverLinkOf } from "../never-link.ts";
import { isLinkableKind } from "../targets.ts";
import { type Rules, wikidataOf } from "./rules.ts";
import type { Refusal } from "./selection.ts";

/** Whether the result is to hold every mention, and not only the links that the document deserves. */
export function wantsEveryMention({ document, options }: Ranked): boolean {
  return options.mentions === "all" || document.mentions !== undefined;
}

/** What may not be linked in one document, whatever its score. */
export class Bars {
  readonly neverLink?: NeverLinkList;
  /** The id of the subject, which is never linked but is mentioned. -1 if there is none. */
  readonly subject: number;
  /** The concepts that this document's review rejected. One that the index lacks is here by its title. */
  readonly rejected = new Set<number | string>();
  /** The anchors to which it gave no meaning, or another. */
  readonly overruled = new Set<Anchor>();
  /** The concepts that it switched a link away from, each with the first token of the earliest such link. */
  private readonly discarded = new Map<number, number>();
  private readonly job: Ranked;
  private readonly rules: Rules;

  constructor(job: Ranked, rules: Rules) {
    this.job = job;
    this.rules = rules;
    this.neverLink = job.options.neverLink.length > 0 ? neverLinkOf(job) : undefined;
    this.subject = wantsEveryMention(job) ? -1 : (job.subject.concept?.id ?? -1);
  }

  /** Keeps the link that a switch has replaced from moving on to a later mention, such as "Britain" after "British". */
  discard({ id }: ConceptRecord, [first]: TokenSpan): void {
    this.discarded.set(id, Math.min(first, this.discarded.get(id) ?? first));
  }

  isDiscardedAt({ id }: ConceptRecord, span: TokenSpan): boolean {
    return this.discarded.size > 0 && span[0] > (this.discarded.get(id) ?? span[0]);
  }

  /** Whether the never-link list names the concept, or the folded phrase. */
  isNeverLinked(concept: ConceptRecord | undefined, form: string): boolean {
    const { neverLink, job, rules } = this;
    if (!neverLink) return false;
    return (
      neverLink.hasForm(form, job.language) || (!!concept && neverLink.hasConcept(concept, rules.barredCategories))
    );
  }

  /** Whether one of a decision's articles is the subject, or is named by the never-link list. */
  hasBarredArticle({ articles = {}, wikidata }: Decision): boolean {
    const { neverLink, job } = this;
    const isBarred = ([language, title]: [string, string]): boolean =>
      title === job.subject.title || Boolean(neverLink?.hasForm(foldPhrase(title, language), language));
    return Object.entries(articles).some(isBarred) || (wikidata !== undefined && isBarred(["en", wikidata]));
  }

  /** The decision that rejects a concept everywhere. One that the index lacks goes by the `title` that it was given. */
  rejectionOf(concept: ConceptRecord | undefined, title = ""): Decision | undefined {
    const { rejections } = this.rules.everywhere;
    if (rejections.size === 0) return undefined;
    return concept ? (rejections.get(concept.id) ?? rejections.get(wikidataOf(concept))) : rejections.get(title);
  }

  /** Why a concept may not be linked, even from the glossary. */
  ofConcept(concept: ConceptRecord | undefined, title?: string): Refusal | undefined {
    if (concept && concept.id === this.subject) return "subject";
    if (this.rejected.size > 0 && this.rejected.has(concept?.id ?? title ?? "")) return "rejected";
    return this.rejectionOf(concept, title) && "everywhere";
  }

  /** Why a meaning may be neither a link nor an alternative. */
  ofMeaning({ anchor, concept }: RankedMeaning): Refusal | undefined {
    if (!anchor.isGiven && !isLinkableKind(concept.kind, this.job.options)) return "kind";
    return this.isNeverLinked(concept, anchor.record.form) ? "neverLink" : this.ofConcept(concept);
  }
}
