/** Splits folded text into words, in order. A word that the dictionary lacks has no tag. */
export type Analyser = (text: string) => { word: string; tag: string | undefined }[];

/**
 * What crosslinker knows of one language, beyond what its wiki teaches. Every part is optional: a language with no rules
 * is linked from its titles and its script alone. Lists of words are parted by white space, and match in any case.
 */
export interface Language {
  /** The plural of a title that is a common noun, if it has one. */
  pluralOf?(title: string): string | undefined;
  /** What running text often leaves off a name, because it only says what kind of thing it is: "F.C.", "州". */
  kindWords?: RegExp;
  /** What editors sometimes put at the end of a link's text, though it is no part of the name: "'s". */
  linkEndings?: RegExp;
  /** The spelling that all ways of transcribing a foreign name share. Undefined for text that is no transcription. */
  respell?(name: string): string | undefined;
  /** Its script has no capitals to mark names with. The package must have weights for where its names begin and end. */
  lacksCapitals?: boolean;
  /** It gives every noun a capital, so a capital does not mark a name. */
  capitalisesNouns?: boolean;
  /**
   * Its wiki's template for an article that it lacks, which shows a red link beside a link to another wiki's page.
   * A last parameter with `$label` is left out where the red link's title is the text to show.
   */
  interlanguageTemplate?: string;
  /** The language whose titles also serve for names that this one writes in Latin letters. */
  borrowsNamesFrom?: string;

  /** Words beside a name that say that it is a person's: "Mr", "氏". */
  honorifics?: string;
  /** Words beside the name of a person or of the place that they serve: "President", "大統領". */
  offices?: string;
  /** Words that are no part of a name beside them, even with a capital: "The", "In", "Monday". */
  functionWords?: string;
  /** Months that are people's names too. After a function word they are function words themselves. */
  months?: string;
  /** Words before a name that make a place or a body of it, and never start a person's: "New", "Central", 西. */
  qualifiers?: string;
  /** Words in lower case that join two parts of a name: "of". */
  connectives?: string;
  /** Words that join the items of a list: "and". */
  coordinators?: string;
  /** Words after which a word such as "Polish" means people, and not their language: "the", "is". */
  beforePeoples?: string;
  /** The marks that open and close the title of a work: 《》. */
  titleMarks?: string;
  /** Characters that are a word, a particle or a suffix alone. Any other Han character that stands alone is part of a word beside it. */
  looseCharacters?: string;
  /** A pattern for the heading of a list of references. */
  referenceHeadings?: string;

  /** Patterns for the whole title of a day, month, year, decade, century or millennium. */
  dateTitles?: string[];
  /** Matches the title of a list article. */
  listTitles?: RegExp;
  /** A pattern for what a disambiguation page has in brackets after its title. */
  disambiguationQualifier?: string;
  /** Matches the name of a category that is about the upkeep of pages and not their subject. */
  upkeepCategories?: RegExp;
  /** Its wiki is written in simplified and traditional Han characters, and finds a page by its title in either. */
  hasTwoScripts?: boolean;
  /** On its wiki, letters after a link do not join it as they do in `[[apple]]s`. */
  lacksLinkTrails?: boolean;

  /** Loads the dictionary that tags words for the III method. */
  loadAnalyser?(): Promise<Analyser>;
}
