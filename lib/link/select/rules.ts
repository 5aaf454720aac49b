import { EVERYWHERE, isAlways, keyOfDecision } from "../../decisions/change.ts";
import type { Decision } from "../../decisions/decision.ts";
import type { Index } from "../../index/index.ts";
import { namesOf } from "../../index/record-codec.ts";
import type { ConceptRecord } from "../../index/records.ts";
import { foldPhrase } from "../../text/fold.ts";
import { groupBy } from "../group-by.ts";
import type { Ranked, TokenSpan } from "../job.ts";
import { readBarredCategories } from "../never-link.ts";
import { oncePerList } from "../once-per-list.ts";
import { allLanguages, readTitled } from "../titles.ts";
import { articleEntries } from "./articles.ts";

/** A decision, with its concept if the index still has it. */
export interface ReadDecision {
  decision: Decision;
  concept?: ConceptRecord;
  /** The mention of a decision that has only just been made, which need not be looked for. */
  span?: TokenSpan;
}

/** The decisions that hold in every document. */
export interface Everywhere {
  /** By the concept's id and, for one that the index has renamed, by its Wikidata id. */
  rejections: ReadonlyMap<number | string, Decision>;
  /** The approvals, by their folded phrases. */
  always: ReadonlyMap<string, ReadDecision[]>;
  /** Those whose title the index lacks. */
  unknown: Decision[];
}

/** What the never-link list and the decisions say of one document, in the index's terms. */
export interface Rules {
  barredCategories: ReadonlySet<number>;
  decisions: ReadDecision[];
  everywhere: Everywhere;
}

export const NO_RULES: Rules = {
  barredCategories: new Set(),
  decisions: [],
  everywhere: { rejections: new Map(), always: new Map(), unknown: [] },
};

export const wikidataOf = ({ wikidata }: ConceptRecord): string => `Q${wikidata}`;

/** The decision that always approves a folded phrase as a concept. */
export function alwaysOf({ everywhere }: Rules, form: string, concept: ConceptRecord): Decision | undefined {
  return everywhere.always
    .get(form)
    ?.find((read) => read.concept?.id === concept.id || read.decision.wikidata === wikidataOf(concept))?.decision;
}

/** `./posts/a.md` and `posts\a.md` are `posts/a.md`. */
const plainId = (id: string): string =>
  id
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^(?:\.\/)+/, "");

const byDocument = oncePerList((decisions: Decision[]) => {
  // A decision may be there twice, under two spellings of its path.
  const keyOf = (one: Decision): string =>
    [keyOfDecision({ ...one, document: plainId(one.document) }), one.verdict, one.title].join("\0");
  const distinct = new Map(decisions.map((one) => [keyOf(one), one]));
  return groupBy([...distinct.values()], ({ document }) => plainId(document));
});

/** The decisions of one document, or those that hold everywhere. */
export function decisionsFor(decisions: Decision[], id: string): Decision[] {
  return byDocument(decisions, "").get(plainId(id)) ?? [];
}

/** A Wikidata id outlives a title, so it is tried first, and a title that now names another item is not followed. */
async function readConcepts(
  index: Index,
  job: Ranked,
  decisions: Decision[],
  atHand: ConceptRecord[],
): Promise<ReadDecision[]> {
  const byWikidata = new Map(atHand.map((concept) => [wikidataOf(concept), concept]));
  const read = decisions.map((decision) => ({ decision, concept: byWikidata.get(decision.wikidata ?? "") }));
  const unread = read.filter(({ concept }) => !concept);
  const titled = await readTitled(
    index,
    // Wikipedia's titles are exact, and each belongs to one wiki.
    unread.map(({ decision }) => articleEntries(decision)[0] ?? decision.title),
    allLanguages(index, job),
  );
  unread.forEach((entry, place) => {
    const { wikidata, articles } = entry.decision;
    const hasArticle = (concept: ConceptRecord): boolean =>
      !articles || namesOf(concept).some(({ language, title }) => articles[language] === title);
    entry.concept =
      titled[place].find((concept) => wikidataOf(concept) === wikidata) ??
      titled[place].find((concept) => (!wikidata || concept.wikidata === 0) && hasArticle(concept));
  });
  return read;
}

const readEverywhere = oncePerList(
  async (decisions: Decision[], _key: string, index: Index, job: Ranked): Promise<Everywhere> => {
    const rejections = new Map<number | string, Decision>();
    const read = await readConcepts(index, job, decisionsFor(decisions, EVERYWHERE), []);
    for (const { decision, concept } of read.filter(({ decision }) => !isAlways(decision))) {
      if (concept) rejections.set(concept.id, decision);
      rejections.set(decision.title, decision);
      if (decision.wikidata) rejections.set(decision.wikidata, decision);
    }
    // Only a person approves.
    const approvals = read.filter(({ decision }) => isAlways(decision) && !decision.model);
    return {
      rejections,
      always: groupBy(approvals, ({ decision }) => foldPhrase(decision.phrase, job.language)),
      unknown: read.flatMap(({ decision, concept }) => (concept || decision.articles ? [] : decision)),
    };
  },
);

/** Reads no records unless there are categories or decisions, and those that all documents share only once. */
export async function readRules(index: Index, job: Ranked): Promise<Rules> {
  const { neverLink, decisions } = job.options;
  const barredCategories =
    neverLink.length > 0 ? (await readBarredCategories(index, job)).ids : NO_RULES.barredCategories;
  if (!decisions) return { ...NO_RULES, barredCategories };
  const own = job.document.id === EVERYWHERE || job.document.isOff ? [] : decisionsFor(decisions, job.document.id);
  return {
    barredCategories,
    decisions: await readConcepts(
      index,
      job,
      own,
      job.meanings.map(({ concept }) => concept),
    ),
    everywhere: await readEverywhere(decisions, `${index.manifest.version} ${job.language}`, index, job),
  };
}
