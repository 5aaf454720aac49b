import type { Place } from "../marks.ts";
import type { DescribedMeaning, Meaning } from "../meanings.ts";
import type { ReadingAnswer } from "../reading.ts";
import { anyLanguage, counted } from "../words.ts";
import { byId, element } from "./dom.ts";
import { fetchMeanings, meaningLabel } from "./meaning-list.ts";
import { call } from "./requests.ts";

export interface Search {
  answer: ReadingAnswer;
  /** The words to link. Without them, the reviewer types them. */
  phrase?: string;
  /** Throws if the phrase cannot take a link. */
  placeOf(phrase: string): Promise<Place>;
  onPick(place: Place, reading: Meaning): void;
}

const phraseInput = byId<HTMLInputElement>("search-phrase");
const queryInput = byId<HTMLInputElement>("search-query");
const results = byId("search-results");
const status = byId("search-status");

/** A slow answer must not replace that of a later search. */
let latest = 0;

function resultItem({ answer, onPick }: Search, place: Place, meaning: DescribedMeaning): HTMLElement {
  const { reading } = meaning;
  const label = meaningLabel(meaning);
  if (!reading) label.append(element("small", {}, `No article in ${anyLanguage(answer.to)}`));
  const onclick = (): void => reading && onPick(place, reading);
  return element("li", {}, element("button", { type: "button", disabled: !reading, onclick }, label));
}

/** The index's meanings, and then Wikipedia's others. One that the index has no article for gives way to Wikipedia's. */
function merged(indexed: DescribedMeaning[], live: DescribedMeaning[]): DescribedMeaning[] {
  const kept = indexed.filter(({ concept, reading }) => reading || !live.some((other) => other.concept === concept));
  const isKnown = ({ concept, reading }: DescribedMeaning): boolean =>
    kept.some((one) => one.concept === concept || (reading && one.reading?.targets[0].url === reading.targets[0].url));
  return [...kept, ...live.filter((meaning) => !isKnown(meaning))];
}

async function run(search: Search): Promise<void> {
  const turn = ++latest;
  results.replaceChildren();
  status.textContent = "Searching…";
  try {
    const place = await search.placeOf(phraseInput.value.trim());
    const query = queryInput.value.trim() || place.quote.phrase;
    const indexed = await fetchMeanings(search.answer, query, []);
    if (turn !== latest) return;
    phraseInput.value = place.quote.phrase;
    const items = new Map(indexed.map((meaning) => [meaning, resultItem(search, place, meaning)]));
    results.replaceChildren(...items.values());
    let meanings = indexed;
    const isLive = !byId("search-live").hidden;
    if (isLive) {
      status.textContent = "Asking Wikipedia…";
      meanings = merged(indexed, await call("/review/search", { language: search.answer.language, phrase: query }));
      if (turn !== latest) return;
      // The index's results stay as they are, since one may have the focus by now.
      for (const [meaning, item] of items) if (!meanings.includes(meaning)) item.remove();
      for (const meaning of meanings) if (!items.has(meaning)) results.append(resultItem(search, place, meaning));
    }
    const none = isLive ? "Neither the index nor Wikipedia has anything" : "The index has nothing";
    status.textContent =
      meanings.length > 0
        ? `${counted(meanings.length, "article")} for “${query}”. Choose one to link it.`
        : `${none} called “${query}”. Try the article's whole title in any language, or its address.`;
  } catch (error) {
    if (turn === latest) status.textContent = (error as Error).message;
  }
}

/** Opens the card that links a phrase to an article found in the index. */
export function openSearch(search: Search): void {
  latest++;
  phraseInput.value = search.phrase ?? "";
  phraseInput.readOnly = search.phrase !== undefined;
  queryInput.value = "";
  results.replaceChildren();
  status.textContent = "";
  byId("search-form").onsubmit = (event) => {
    event.preventDefault();
    run(search);
  };
  byId<HTMLDialogElement>("search").open = true;
  (search.phrase === undefined ? phraseInput : queryInput).focus();
  if (search.phrase !== undefined) run(search);
}
