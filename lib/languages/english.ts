import type { Language } from "./language.ts";

const MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)";

/** The last words of the titles of some kinds of thing. A concept's English title says its kind for every language. */
export const LAST_WORDS = {
  language: "language languages",
  sport: `F.C. A.F.C. FC CF team league cup championship premiership trophy bowl stadium
    footballer cricketer football basketball baseball hockey rugby cricket`,
};

export const english: Language = {
  pluralOf(title) {
    if (!/^\D*[a-z]{2}(?:[a-rt-z]|ss)$/.test(title)) return undefined;
    if (/[^aeiou]y$/.test(title)) return `${title.slice(0, -1)}ies`;
    return /(?:ss|x|z|ch|sh)$/.test(title) ? `${title}es` : `${title}s`;
  },
  kindWords:
    /^(?:A?FC|[ACS]\.?[CFS]\.?) |,? (?:A?\.?F\.?C\.?|[CS]\.?[CF]\.?|Inc\.?|Ltd\.?|plc|LLC|AG|SpA|Corporation|Company|Group|Airlines|Airways|Motors|University|Province|Prefecture|Islands?|national [a-z ]+ team)$|\.com$/,
  linkEndings: /(?<=.)['’]s$| \([A-Z]{2,}s?\)$/,
  interlanguageTemplate: "{{ill|$red|$wiki|$page|lt=$label}}",

  honorifics: "mr mrs ms miss mx dr sir dame prof professor rev reverend madam uncle aunt",
  offices: `president premier chancellor minister secretary senator sen congressman congresswoman rep representative
    governor gov mayor councillor ambassador speaker leader chairman chairwoman chair chief executive ceo director
    founder spokesman spokeswoman spokesperson judge justice attorney prosecutor sheriff detective inspector officer
    commissioner superintendent general gen admiral colonel col captain capt commander lieutenant lt sergeant sgt coach
    manager pope bishop archbishop cardinal rabbi imam pastor king queen prince princess emperor lord lady mp
    prime vice deputy foreign democrat republican`,
  functionWords: `a an the and or but nor so yet if as at by for from in into of off on onto out over to up with without
    within about above across after against along amid among around before behind below between beyond despite during
    except inside like near outside since through throughout toward towards under unlike until upon via while when where
    whereas whether although though because once however meanwhile also both either neither each every all any some many
    most no not this that these those his her its their our my your i he she it we they you who whom whose which what why
    how then now former acting last next early late today yesterday tomorrow here there even only still thus is are was were has have had do
    does did would can could should monday tuesday wednesday thursday friday saturday sunday january february march july
    september october november december feb apr jul aug sep sept oct nov dec`,
  months: "april may june august",
  qualifiers: `north south east west northern southern eastern western northeast northwest southeast southwest new old
    central upper lower inner outer great greater little downtown air team hotel`,
  connectives: "of de del della di da du van von der bin ibn al el",
  coordinators: "and or",
  // "m", "re" and "s" are what follows the apostrophe in "I'm", "we're" and "he's".
  beforePeoples: "a an the am is are was were be been being m re s not half part very so as",
  referenceHeadings: "references?|bibliography|(?:works|literature) cited|citations?|further reading",

  dateTitles: [
    String.raw`\d{1,4}(?:s|s \(decade\))?(?: (?:BCE?|AD))?`,
    String.raw`AD \d{1,4}`,
    String.raw`\d+(?:st|nd|rd|th) (?:century|millennium)(?: BCE?)?`,
    String.raw`(?:\d\d? )?${MONTH}`,
    String.raw`${MONTH} \d{1,4}`,
  ],
  listTitles: /^(?:Lists? of |Index of .* articles$)/,
  disambiguationQualifier: "disambiguation",
  upkeepCategories:
    /^(?:Use|CS1|Webarchive|Commons category|Wikipedia|Wikipedians?|WikiProjects?|Redirects?|Hidden|Tracking|Container) |\b(?:articles|pages|stubs?|templates?|categories|cleanup|disambiguation|wikidata|deletion|maintenance)\b|\b(?:missing|unknown)(?: \(living people\))?$/i,
};
