/** A name in another language that an article gives, as in `{{lang|en|Tokyo Tower}}`. */
export interface ForeignName {
  language: string;
  name: string;
}

const DISAMBIGUATION = new RegExp(
  `^(?:${[
    "dab|disamb|disambig|hndis|geodis|numberdis|roaddis|schooldis|mil-unit-dis|letter-numbercombdisambig",
    "(?:(?!.*(?:needed|needs|italic))[a-z -]+ )?disambiguation(?: cleanup| page)?|(?:disambig|hndis)-cleanup",
    "消歧[义義]页?|分歧[页頁]?|aimai|(?:.+の)?曖昧さ回避|동음이의어?|동명이인",
    "begriffsklärung|homonymie|неоднозначность|многозначность|disambigua|dp|dpintro|desambiguación|desambiguação",
  ].join("|")})$`,
);
const HIDDEN_CATEGORY =
  /^(?:hidden ?cat(?:egory)?|(?:tracking|maintenance) category|[隐隱]藏分[类類]|隠しカテゴリ|숨은 분류)$/;
const PORTAL = /^(?:portal(?:[ -]?(?:bar|box|inline))?|ポータル|ウィキポータルリンク|포털|portail|portale|портал)$/;
const SHORT_DESCRIPTION = /^(?:short[ -]?desc(?:ription)?|簡単な説明|[简簡]短描述|간단한 설명|짧은 설명)$/;
const LANGUAGE_FIRST = /^(?:lang|langx|llang|langue|lang-?withname)$/;
const LANGUAGE_IN_NAME = /^lang-([a-z]{2,3})(?:-[a-z]+)*$/;
const LANGUAGE_CODE = /^[a-z]{2,3}(?=-|$)/;

/** Which parameters of a template hold a name, and in what language. Positional ones go by their numbers. */
const NAME_PARAMETERS: ReadonlyMap<string, Record<string, string>> = new Map<string, Record<string, string>>([
  ["nihongo", { 2: "ja" }],
  ["nihongo2", { 1: "ja" }],
  ["zh", { c: "zh", s: "zh", t: "zh" }],
  ["lang-zh", { 1: "zh", c: "zh", s: "zh", t: "zh" }],
  ["chinese", { c: "zh", s: "zh", t: "zh" }],
  ["korean", { 1: "ko", hangul: "ko" }],
  ["ko-hhrm", { 1: "ko", hangul: "ko" }],
  ["en", { 1: "en" }],
  ["ens", { 1: "en" }],
]);

/** The predicates here take a name in lower case, with spaces. */
export function isDisambiguationTemplate(name: string): boolean {
  return DISAMBIGUATION.test(name);
}

export function isHiddenCategoryTemplate(name: string): boolean {
  return HIDDEN_CATEGORY.test(name);
}

export function isPortalTemplate(name: string): boolean {
  return PORTAL.test(name);
}

export function isShortDescriptionTemplate(name: string): boolean {
  return SHORT_DESCRIPTION.test(name);
}

export function isForeignNameTemplate(name: string): boolean {
  return NAME_PARAMETERS.has(name) || LANGUAGE_FIRST.test(name) || LANGUAGE_IN_NAME.test(name);
}

/** Splits `a|b|key=c`, which holds no links or templates. Positional parameters are keyed "1", "2" and so on. */
export function parseParameters(text: string): Map<string, string> {
  const parameters = new Map<string, string>();
  let position = 0;
  for (const part of text.split("|")) {
    const equals = part.indexOf("=");
    parameters.set(equals < 0 ? String(++position) : part.slice(0, equals).trim(), part.slice(equals + 1).trim());
  }
  return parameters;
}

export function foreignNamesOf(template: string, parameters: Map<string, string>): ForeignName[] {
  const first = LANGUAGE_CODE.exec(parameters.get("1")?.toLowerCase() ?? "")?.[0];
  const inName = LANGUAGE_IN_NAME.exec(template)?.[1];
  const languages = NAME_PARAMETERS.get(template) ?? (inName ? { 1: inName } : first ? { 2: first } : {});
  return Object.entries(languages).flatMap(([key, language]) => {
    const name = parameters.get(key);
    return name ? [{ language, name }] : [];
  });
}
