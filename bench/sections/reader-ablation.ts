import { bootstrap } from "../../lib/evaluate/bootstrap.ts";
import { judgeProse, scoreProse } from "../../lib/evaluate/prose.ts";
import { openLocalIndex } from "../../lib/index/local.ts";
import {
  crossValidate,
  type HeldOut,
  type HeldOutLinker,
  isUncased,
  judgeAt,
  trainFolds,
} from "../../lib/indexing/train/cross-validation.ts";
import { type Judged, type JudgedMeaning, judgeTexts } from "../../lib/indexing/train/judged-meanings.ts";
import { judgedTexts } from "../../lib/indexing/train/judged-texts.ts";
import type { Language } from "../../lib/languages/language.ts";
import { LANGUAGES, rulesOf } from "../../lib/languages/languages.ts";
import { SECOND_MEANING } from "../../lib/link/meaning/second-meanings.ts";
import { parseLinkOptions } from "../../lib/link/options.ts";
import { GROUP_NAMES } from "../../lib/link/reader/features/features.ts";
import { type ReaderModel, shippedReaderModel } from "../../lib/link/reader/model.ts";
import { SHORT_FORM_RULES } from "../../lib/link/reader/short-forms.ts";
import { SHORTLIST } from "../../lib/link/reader/shortlist.ts";
import { EXCLUDING_CUES, EXCLUSIONS, FLOORS, MOST_CUT } from "../../lib/link/reader/whole-mentions.ts";
import type { Link } from "../../lib/link/result.ts";
import { Words, wordsOf } from "../../lib/text/words.ts";
import { count, interval, printTable, score } from "../report.ts";
import { builtIndex, type Setup } from "../setup.ts";

/** Changes one of the style's tables, and gives the way back. So the product needs no switch for any rule. */
type Change = () => () => void;

function setting<Table extends object>(table: Table, key: keyof Table, value: Table[keyof Table]): Change {
  return () => {
    const before = table[key];
    table[key] = value;
    return () => {
      table[key] = before;
    };
  };
}

function withoutInEveryLanguage(key: keyof Language): Change {
  const compileAgain = (): void => {
    for (const code of LANGUAGES.keys()) Object.assign(wordsOf(code), new Words(code));
  };
  return () => {
    const undos = [...LANGUAGES.values()].map((language) => setting(language, key, undefined)());
    compileAgain();
    return () => {
      for (const undo of undos) undo();
      compileAgain();
    };
  };
}

const LANGUAGE_RULES = [
  "honorifics",
  "offices",
  "functionWords",
  "months",
  "qualifiers",
  "connectives",
  "coordinators",
  "beforePeoples",
  "titleMarks",
  "looseCharacters",
  "respell",
  "borrowsNamesFrom",
] as const;

const CHANGES: [name: string, change: Change][] = [
  ...Object.keys(EXCLUDING_CUES).map((rule): [string, Change] => [
    `Exclusion \`${rule}\``,
    setting(EXCLUDING_CUES, rule, 0),
  ]),
  ...(["leadingFunctionWord", "numberOrDate"] as const).map((rule): [string, Change] => [
    `Exclusion \`${rule}\``,
    setting(EXCLUSIONS, rule, () => false),
  ]),
  ...Object.keys(SHORT_FORM_RULES).map((rule): [string, Change] => [
    `Short forms \`${rule}\``,
    setting(SHORT_FORM_RULES, rule, () => {}),
  ]),
  ...LANGUAGE_RULES.map((key): [string, Change] => [`Languages' \`${key}\``, withoutInEveryLanguage(key)]),
  ["The ceiling on a name's running on", setting(MOST_CUT, "plain", 1)],
  ["Longer terms covering shorter ones", setting(FLOORS, "covering", 2)],
  ["The floor for Han, kana and Hangul", setting(FLOORS, "uncased", 0)],
  ["The floor for terms", setting(SHORTLIST, "termChance", 0.01)],
  ["Second meanings", setting(SECOND_MEANING, "lead", Number.POSITIVE_INFINITY)],
];

type Thresholds = ReaderModel["thresholds"];

/** Trains the model again without each group of features. */
async function printGroups(texts: Judged[], meanings: JudgedMeaning[], thresholds: Thresholds): Promise<void> {
  const judge = (heldOut: HeldOut[]) => [
    judgeAt(
      heldOut.filter((one) => !isUncased(one)),
      thresholds.cased,
    ),
    judgeAt(heldOut.filter(isUncased), thresholds.uncased),
  ];
  // One deal of the folds, since the interval takes each text to be drawn once.
  const whole = judge(await crossValidate(texts, meanings, { deals: 1 }));
  const rowOf = (name: string, parts: typeof whole): string[] => [
    name,
    ...parts.flatMap((part, at) => {
      const { f1, precision, wrong } = scoreProse(part);
      return [
        parts === whole ? score(f1) : interval(bootstrap(part, whole[at]).f1),
        score(precision),
        `${(100 * wrong).toFixed(1)}%`,
      ];
    }),
  ];
  const rows = [rowOf("Nothing", whole)];
  for (const hidden of GROUP_NAMES)
    rows.push(rowOf(hidden, judge(await crossValidate(texts, meanings, { deals: 1, hidden }))));
  printTable(
    "The reader's style on the dev texts, cross-validated and trained again without one group of features: the change in F1, with its 95% interval.",
    ["Left out", "English: F1", "Precision", "Wrong", "Chinese, Japanese, Korean: F1", "Precision", "Wrong"],
    rows,
  );
}

/** The good links and the bad, at the defaults and then with every mention linked. Optional links are good only as mentions. */
async function countLinks(texts: Judged[], link: HeldOutLinker, thresholds: Thresholds): Promise<number[]> {
  const counts = [0, 0, 0, 0];
  for (const text of texts) {
    const { answers, input } = text;
    const minScore = rulesOf(input.language).lacksCapitals ? thresholds.uncased : thresholds.cased;
    const verdictsOf = (links: Link[]) =>
      judgeProse([answers], [{ id: answers.id, links }])[0].links.map(({ verdict }) => verdict);
    for (const verdict of verdictsOf(await link(text, parseLinkOptions({ to: "en", minScore }))))
      if (verdict !== "optional") counts[verdict === "useful" ? 0 : 1]++;
    const mentions = await link(text, parseLinkOptions({ to: "en", mentions: "all" }));
    for (const verdict of mentions.flatMap((one) => verdictsOf([one])))
      counts[verdict === "wrong" || verdict === "unjudged" ? 3 : 2]++;
  }
  return counts;
}

/** A rule changes few links, and training again changes more by chance. So the same models link with it and without it. */
async function printRules(texts: Judged[], meanings: JudgedMeaning[], thresholds: Thresholds): Promise<void> {
  const link = trainFolds(meanings);
  const scored = texts.filter(({ set }) => set);
  const whole = await countLinks(scored, link, thresholds);
  const rows = [["Nothing", ...whole.map(count)]];
  for (const [name, change] of CHANGES) {
    const undo = change();
    const changes = (await countLinks(scored, link, thresholds)).map((without, at) => without - whole[at]);
    undo();
    rows.push([name, ...changes.map((by) => by.toLocaleString("en", { signDisplay: "exceptZero" }))]);
  }
  printTable(
    "The dev texts, linked by the cross-validated models without one rule: the change in each count.",
    ["Left out", "Useful links", "Bad links", "Right mentions", "Wrong or unjudged mentions"],
    rows,
  );
}

export async function rules(setup: Setup): Promise<void> {
  const all = await openLocalIndex(await builtIndex(setup, "all"));
  const { thresholds } = await shippedReaderModel();
  const texts = judgedTexts(setup.data, { all }).filter(({ index }) => index === all);
  const meanings = await judgeTexts(texts);
  await printRules(texts, meanings, thresholds);
  await printGroups(texts, meanings, thresholds);
}
