import type { TitleUse } from "../../../index/records.ts";
import type { ClueWeights } from "../../../learn/clues.ts";
import type { Tokens } from "../../../text/tokens.ts";
import type { Words } from "../../../text/words.ts";
import type { Support } from "../../context.ts";
import type { SettledMeaning } from "../../job.ts";
import type { ReaderWeighed } from "../stages.ts";

/** What all the meanings of one document share. */
export interface Setting {
  job: ReaderWeighed;
  tokens: Tokens;
  words: Words;
  /** In the index. */
  articles: number;
  englishLinks: number;
  languages: number;
  /** The weight of all the document's concepts. */
  weight: number;
  /** The mean `breadthOf` those that are not names. */
  breadth: number;
  /** How many concepts it likely has, and how many of them are teams, players and contests. */
  concepts: number;
  ofSport: number;
  endings: ClueWeights;
}

/** All that a feature may read of one meaning. */
export interface Evidence extends Setting {
  meaning: SettledMeaning;
  /** The other meanings of its anchor. */
  rivals: SettledMeaning[];
  support: Support;
  /** The part of the context's weight that comes from its anchor's meanings. */
  ownWeight: number;
  /** The share of the other anchors' concepts that are of sport. */
  sport: number;
  /** The mention that would carry the link, and its tokens. */
  lead: number;
  first: number;
  last: number;
  /** The `CUE` bits that any of the anchor's mentions has, and those that all have. */
  cues: number;
  commonCues: number;
  /** How English articles treat the concept's title, where that says anything of the concept. */
  use: TitleUse | undefined;
}
