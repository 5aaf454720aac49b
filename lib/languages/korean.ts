import type { Language } from "./language.ts";
import { loadLindera } from "./lindera.ts";

const SUFFIX = "들|인|계|산|식|어|화|제|등|간|상|측|군|전|내|별|용|형";
const PARTICLE =
  "[이가은는을를의에와과도만로나랑께뿐]|에서|에게|한테|으로|[로으]?[서써]|부터|까지|보다|처럼|마다|조차|마저|밖에|이나|이?야|든지|이랑|대로|만큼|같이";
const COPULA = "(?:이[다며고자라란던었므지기면든]|입니|였|라[는고며면도]|란$|다$|며$|인[데지]|[임일]$).*";
// The repeated group captures, or V8 would write it out for each repeat and take eight times as long to compile it.
/** What may follow a noun within its word. These hold for Hangul in a text of any language. */
export const NOUN_ENDING = new RegExp(`^(?:${SUFFIX})?(${PARTICLE}){0,3}(?:${COPULA})?$`);
/** The same, without the suffixes that make another word of it. */
export const WORD_ENDING = new RegExp(`^들?(${PARTICLE}){0,3}(?:${COPULA})?$`);

/** Nouns that cannot stand without a verb or the copula before them. */
const BOUND_NOUN = "수|수밖|것|거|게|줄|리|뿐|듯|터|때|따름|지";
/** The last syllable of one word and all of the next: 독일 수 is "can be poison", and not Germany. */
export const COPULA_BEFORE_BOUND_NOUN = new RegExp(
  `^[일인](?:${BOUND_NOUN})(${PARTICLE}){0,2}(?:${COPULA}|[하싶같].*)?$`,
);

export const korean: Language = {
  kindWords:
    /^(?:A?FC|[ACS][CKS]|UEFA|FIFA|TSG) | (?:A?FC|CF|SC|[주성시현군섬호]|제도|자동차|대학교)$|(?:직할|특별|광역)시$|(?<=대학)교$/,
  lacksCapitals: true,
  interlanguageTemplate: "{{임시링크|$red|$wiki|$page}}",
  borrowsNamesFrom: "en",

  honorifics: "씨 님 박사 교수 여사 선수",
  offices: "대통령 총리 행정부 장관 의원 상원의원 하원의원 의장 위원장 대표 주지사 회장 사장 감독 판사 국왕 여왕 주석",
  looseCharacters: "이가은는을를의에와과도만로",
  referenceHeadings: "참고 ?(?:문헌|자료)|출처",

  dateTitles: [String.raw`(?:기원전 )?\d+(?:년대?|세기)`, String.raw`\d+월(?: ?\d+일)?`],
  listTitles: /. (?:목록|일람)(?: \(.*\))?$/,
  disambiguationQualifier: "동음이의어?",
  upkeepCategories: /문서|토막글|위키|동음이의|넘겨주기|(?:숨은|추적용) 분류| 틀$|[한는] 글$/,

  // A contraction is tagged with all its parts, as in "VV+EP". The first is enough, and keeps the tags few.
  loadAnalyser: () => loadLindera("ko-dic", ({ partOfSpeechTag }) => partOfSpeechTag?.split("+")[0]),
};
