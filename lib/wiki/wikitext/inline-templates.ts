import { parseParameters } from "./templates.ts";

/*
 * A dump's templates are not expanded, which leaves a hole wherever one stands for words of a sentence. That does no
 * harm to counting links, but a description is read by people. These are the common ones that show their parameters.
 */

type Show = (parameters: Map<string, string>) => string | undefined;

const RANGE_WORD = /^(?:[-–x×]|to|and|or|by)$/;
const UNITS: Record<string, string> = { km2: "km²", m2: "m²", m3: "m³", sqmi: "sq mi", C: "°C", F: "°F" };

const first: Show = (given) => given.get("1") || given.get("2");
const second: Show = (given) => given.get("2") ?? given.get("text");
const last: Show = (given) => given.get("3") ?? given.get("2");

/** `{{convert|3|to|5|km|mi}}` shows "3 to 5 km", and then the same in miles. */
const measure: Show = (given) => {
  const places = RANGE_WORD.test(given.get("2") ?? "") ? ["1", "2", "3", "4"] : ["1", "2"];
  const words = places.map((place) => given.get(place) ?? "");
  return words.map((word) => (Object.hasOwn(UNITS, word) ? UNITS[word] : word)).join(" ");
};

/** By a pattern for the template's name. */
const SHOWN: [name: string, show: Show][] = [
  ["nihongo|nowrap|nobr|no wrap|small|smallcaps|sc|abbr|math|mvar|var|em|strong|val|en|ipa link", first],
  ["読み仮名(?:[ _]ruby不使用)?|ruby|ルビ|jis2004フォント|補助漢字フォント|unicode|linktext", first],
  ["lang|langue|rtl-lang|script", second],
  ["transl|transliteration", last],
  ["convert|cvt", measure],
  ["ill|interlanguage link(?: multi)?|仮リンク", (given) => given.get("lt") ?? given.get("label") ?? given.get("1")],
  ["le|link-[a-z]{2}", (given) => given.get("3") ?? given.get("1")],
  ["tsl", (given) => given.get("4") ?? given.get("3")],
  ["(?:uss|hms|hmas|sms|rms|ss)", (given) => `${given.get("0")?.toUpperCase()} ${given.get("1")}`],
  ["as of", (given) => `${given.has("lc") ? "as" : "As"} of ${given.get("1")}`],
  ["circa|c\\.", (given) => `c. ${given.get("1") ?? ""}`],
  ["'s?", (given) => given.get("0")],
  ["nbsp|space", () => " "],
  ["ndash|en dash", () => "–"],
  ["snd|spnd|spaced (?:n|en )dash", () => " – "],
  ["mdash|em dash", () => "—"],
];

/** A group for each entry of `SHOWN`, and a last one for the parameters, which hold no other template. */
const TEMPLATE = new RegExp(
  String.raw`\{\{\s*(?:${SHOWN.map(([name]) => `(${name})`).join("|")})\s*(?:\|([^{}]{0,600}))?\}\}`,
  "gi",
);
const LINK_TARGET = /\[\[[^[\]|]*\|/g;
const DEEPEST = 3;

/** The wikitext with each such template replaced by what it shows. */
export function expandInlineTemplates(wikitext: string, depth = DEEPEST): string {
  const expanded = wikitext.replace(TEMPLATE, (_, ...groups: (string | undefined)[]) => {
    const place = groups.findIndex((group) => group !== undefined);
    const given = parseParameters((groups[SHOWN.length] ?? "").replace(LINK_TARGET, "[["));
    return SHOWN[place][1](given.set("0", groups[place] ?? "")) ?? "";
  });
  return depth > 1 && expanded !== wikitext ? expandInlineTemplates(expanded, depth - 1) : expanded;
}
