import type { Language } from "./language.ts";

const GERMAN_MONTH = "(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember)";
const FRENCH_MONTH = "(?:janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)";

/** Languages of which little more is known than their wikis' naming conventions. One that gains more rules gets its own file. */
export const OTHER_LANGUAGES: Record<string, Language> = {
  de: {
    capitalisesNouns: true,
    referenceHeadings: "Literatur(?:verzeichnis)?|Quellen|Einzelnachweise",
    dateTitles: [
      String.raw`\d\d?\. ${GERMAN_MONTH}`,
      String.raw`(?:\d{1,4}(?:er)?|\d\d?\. Jahr(?:hundert|tausend))(?: v\. Chr\.)?`,
    ],
    listTitles: /^Listen? /,
    disambiguationQualifier: "Begriffsklärung",
    upkeepCategories: /^(?:Wikipedia|Vorlage|Benutzer):|Begriffsklärung|Wartung/,
  },
  es: { listTitles: /^(?:Anexo:|Lista de )/, disambiguationQualifier: "desambiguación" },
  fr: {
    referenceHeadings: "références|bibliographie",
    dateTitles: [
      String.raw`(?:1er|\d\d?) ${FRENCH_MONTH}`,
      String.raw`(?:\d{1,4}|Années \d{1,4}|[IVX]+er? (?:siècle|millénaire))(?: av\. J\.-C\.)?`,
    ],
    listTitles: /^Listes? /,
    disambiguationQualifier: "homonymie",
    upkeepCategories: /^(?:Articles?|Pages?|Modèle|Portail|Projet|Wikipédia|Catégorie)[ :]|[ée]bauche|Homonymie/,
  },
  it: {
    listTitles: /^(?:Lista|Elenco) d/,
    disambiguationQualifier: "disambigua",
    upkeepCategories: /^(?:Stub|Voci|Pagine|Template) /,
  },
  lb: { capitalisesNouns: true },
  nl: {
    listTitles: /^Lijst(?:en)? van /,
    disambiguationQualifier: "doorverwijspagina",
    upkeepCategories: /^Wikipedia:/,
  },
  pl: { disambiguationQualifier: "ujednoznacznienie" },
  pt: { listTitles: /^Listas? d/, disambiguationQualifier: "desambiguação" },
  ru: {
    listTitles: /^Спис(?:ок|ки) /,
    disambiguationQualifier: "значения",
    upkeepCategories: /Википедия|[Сс]татьи|Страницы|Шаблоны|Многозначные термины/,
  },
};
