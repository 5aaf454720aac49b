import { bootstrap } from "../../lib/evaluate/bootstrap.ts";
import { scoreProse } from "../../lib/evaluate/prose.ts";
import { openLocalIndex } from "../../lib/index/local.ts";
import { crossValidate, type HeldOut, isUncased, judgeAt } from "../../lib/indexing/train/cross-validation.ts";
import { judgeTexts } from "../../lib/indexing/train/judged-meanings.ts";
import { judgedTexts } from "../../lib/indexing/train/judged-texts.ts";
import type { Language } from "../../lib/languages/language.ts";
import { LANGUAGES } from "../../lib/languages/languages.ts";
import { GROUP_NAMES } from "../../lib/link/reader/features/features.ts";
import { SECOND_MEANING } from "../../lib/link/reader/method.ts";
import { shippedReaderModel } from "../../lib/link/reader/model.ts";
import { SHORT_FORM_RULES } from "../../lib/link/reader/short-forms.ts";
import { SHORTLIST } from "../../lib/link/reader/shortlist.ts";
import { EXCLUDING_CUES, EXCLUSIONS, FLOORS, MOST_CUT } from "../../lib/link/reader/whole-mentions.ts";
import { Words, wordsOf } from "../../lib/text/words.ts";
import { interval, printTable, score } from "../report.ts";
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

export async function rules(setup: Setup): Promise<void> {
  const all = await openLocalIndex(await builtIndex(setup, "all"));
  const { thresholds } = await shippedReaderModel();
  const texts = judgedTexts(setup.data, { all }).filter(({ index }) => index === all);
  const judge = (heldOut: HeldOut[]) => [
    judgeAt(
      heldOut.filter((one) => !isUncased(one)),
      thresholds.cased,
    ),
    judgeAt(heldOut.filter(isUncased), thresholds.uncased),
  ];
  const meanings = await judgeTexts(texts);
  const whole = judge(await crossValidate(texts, meanings));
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
  for (const group of GROUP_NAMES) rows.push(rowOf(group, judge(await crossValidate(texts, meanings, group))));
  for (const [name, change] of CHANGES) {
    const undo = change();
    rows.push(rowOf(name, judge(await crossValidate(texts, await judgeTexts(texts)))));
    undo();
  }
  printTable(
    "The reader's style on the dev news and posts, cross-validated and trained again without one part: the change in F1, with its 95% interval.",
    ["Left out", "English: F1", "Precision", "Wrong", "Chinese, Japanese, Korean: F1", "Precision", "Wrong"],
    rows,
  );
}
