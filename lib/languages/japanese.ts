import type { Language } from "./language.ts";
import { loadLindera, type Morpheme } from "./lindera.ts";

const TRANSCRIPTION = /^[\p{sc=Katakana}ー・=＝゠ ]+$/u;
const V_SOUNDS: Record<string, string> = { ヴァ: "バ", ヴィ: "ビ", ヴェ: "ベ", ヴォ: "ボ", ヴ: "ブ" };
/** A shorter respelling fits too many names. */
const SHORTEST_RESPELLING = 3;

/** Transcriptions differ in their dots, long vowels, doubled consonants, voicing and newer sounds: ネヴァダ, ネバダ. */
function respell(name: string): string | undefined {
  if (!TRANSCRIPTION.test(name)) return undefined;
  const plain = name
    .replace(/ヴ[ァィェォ]?/g, (sound) => V_SOUNDS[sound])
    .replace(/ティ/g, "チ")
    .replace(/[ァィゥェォ]/g, (small) => String.fromCharCode(small.charCodeAt(0) + 1))
    .replace(/(?<=[オコソトノホモヨロゴゾドボポョ])ウ|(?<=[エケセテネヘメレゲゼデベペ])イ|[ーッ・=＝゠ ]/g, "")
    .replace(/[グズド]$/, (voiced) => voiced.normalize("NFD")[0]);
  return plain.length >= SHORTEST_RESPELLING ? plain : undefined;
}

function tagOf({ partOfSpeech, partOfSpeechSubcategory1, partOfSpeechSubcategory2 }: Morpheme): string {
  return [partOfSpeech, partOfSpeechSubcategory1, partOfSpeechSubcategory2]
    .filter((part) => part && part !== "*")
    .join("-");
}

export const japanese: Language = {
  kindWords:
    /^(?:A?FC|[ACS][CKS]|UEFA|FIFA)・?(?=\p{sc=Katakana})|・?(?:A?FC|CF|SC)$|(?:[州省都府県市郡島]|諸島|自動車|大学)$/u,
  respell,
  lacksCapitals: true,
  interlanguageTemplate: "{{仮リンク|$red|$wiki|$page|label=$label}}",
  borrowsNamesFrom: "en",

  honorifics: "氏 さん 様 博士 教授 夫人 容疑者 被告 選手 卿",
  offices:
    "大統領 首相 政権 大臣 長官 外相 議員 上院議員 下院議員 議長 委員長 党首 知事 市長 会長 社長 監督 判事 国王 女王 主席",
  qualifiers: "東 西 南 北",
  titleMarks: "『』",
  looseCharacters:
    "人側内外間中上下前後産製系式風発行戦軍領州省県市区町村郡島湾沖港駅社氏対非反親元旧新現同各全約第在駐訪来北南東西等的化性用型版語初のとにはがをでな",
  referenceHeadings: "参考(?:文献|資料|書籍|リンク|サイト)?|引用文献|出典",

  dateTitles: [String.raw`(?:紀元前)?\d+(?:年代?|世紀|千年紀)`, String.raw`\d+月(?:\d+日)?`],
  listTitles: /.一覧(?: .*)?$/,
  disambiguationQualifier: "曖昧さ回避",
  upkeepCategories: /記事|項目|ページ|スタブ|テンプレート|ウィキ|曖昧さ回避|リダイレクト|カテゴリ|書きかけ/,

  loadAnalyser: () => loadLindera("ipadic", tagOf),
};
