import { LANGUAGES } from "../languages/languages.ts";

const SOURCE = /^(?:source|original|原文|原[語语]|원문|원어)$/i;
const TARGET = /^(?:target|translation|訳[語文]?|[译譯][文名]|번역어?)$/i;
const ONE_WORD = /^[^\s/]+$/;

let codesByName: Map<string, string> | undefined;

/** Each language's code, by that code and by its name in itself, English, Chinese, Japanese and Korean. */
function languageCodes(): Map<string, string> {
  const codes = new Map<string, string>();
  const namers = ["en", "zh", "zh-Hant", "ja", "ko"].map((tag) => new Intl.DisplayNames(tag, { type: "language" }));
  for (const code of LANGUAGES.keys()) {
    const names = [...namers, new Intl.DisplayNames(code, { type: "language" })].map((namer) => namer.of(code) ?? code);
    for (const name of [code, ...names]) codes.set(name.toLowerCase(), code);
  }
  return codes;
}

/** Whether a row opens as a translator's headings do: "Source, Target" or "日本語, English", but not "日本語, Japanese". */
export function headTranslations([first = "", second = ""]: string[]): boolean {
  if (SOURCE.test(first) && TARGET.test(second)) return true;
  // Loading the names takes about 20 ms, and each is one word.
  if (!ONE_WORD.test(first) || !ONE_WORD.test(second)) return false;
  codesByName ??= languageCodes();
  const [from, to] = [first, second].map((cell) => codesByName?.get(cell.toLowerCase()));
  return from !== undefined && to !== undefined && from !== to;
}
