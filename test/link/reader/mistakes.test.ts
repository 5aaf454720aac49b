import { expect, it } from "vitest";
import { wikiOf } from "./wiki.ts";

const { meant, found } = await wikiOf(
  {
    en: [
      "CNN",
      "Denmark|Dane",
      "One Direction",
      "Dan Rather",
      "Kurdish language|Kurdish",
      "Good Friday Agreement|a political agreement",
      "Byzantine Empire|Byzantine",
      "Fault tolerance|fault tolerance",
      "Neural network|neural networks",
      "Hidden Markov model|hidden Markov model",
      "France",
      "NHS",
      "GitHub",
      "Isaac Newton",
      "Netherlands|Dutch",
      "PRS for Music|PRS",
      "Digital Equipment Corporation|DEC",
    ],
    ko: ["독일"],
    ja: ["CNN"],
    zh: ["弗吉尼亚州"],
    de: ["Paris", "Stadt"],
  },
  { Paris: "A city.[[de:Paris]]", Seine: "It runs through [[Paris]].", Louvre: "It stands in [[Paris]]." },
);
const titles = async (text, language = "en", options = {}) =>
  (await meant(text, language, { minScore: undefined, ...options })).map(([, title]) => title);

// Beside each mistake is a text that does mean the concept, which shows that the wiki knows it.
it.each([
  ["CNN", "Convolutional neural networks (CNN) read images. A CNN has layers.", "They watched CNN all day."],
  ["CNN", "A CNN (convolutional neural net) reads images.", "They watched CNN (a channel) all day."],
  ["CNN", "We use “convolutional neural nets” (CNN) here.", "They watched “the news” (CNN) all day."],
  ["CNN", 'We use convolutional neural nets ("CNN") here.', 'They watched a channel ("CNN") all day.'],
  ["CNN", "We use convolutional neural nets (CNNs / ConvNets). A CNN sees.", "They watched it (CNN / NHS)."],
  ["CNN", "A CNN (convolutional neural net; see below) sees.", "They watched CNN (cable news; all of it) all day."],
  ["PRS for Music", "They merged two PRs today.", "They paid PRS today."],
  ["Digital Equipment Corporation", "It began on Dec 27.", "It began at DEC today."],
  ["NHS", "They rang NHS Direct.", "They asked the NHS Director."],
  ["GitHub", "It runs in GitHub Actions.", "It is kept on GitHub."],
  ["Isaac Newton", "He won the Isaac Newton Medal.", "He read Isaac Newton."],
  ["France", "Then Mr France called.", "Then France called."],
  ["Denmark", "Many servers now support DANE.", "They married a Dane."],
  ["One Direction", "One direction of the proof is easy.", "One Direction sang there."],
  ["One Direction", "It fails. [_He sits._] One direction is easy.", "It fails. (He sits.) One Direction sang."],
  ["Kurdish language", "They met the Kurdish leader.", "They write in Kurdish."],
  ["Byzantine Empire", "It offers Byzantine fault tolerance.", "The coin is Byzantine."],
])("does not find %s in: %s", async (title, mistaken, right) => {
  expect(await titles(mistaken)).not.toContain(title);
  expect(await titles(mistaken, "en", { mentions: "all" })).not.toContain(title);
  expect(await titles(right, "en", { mentions: "all" })).toContain(title);
});

it("does not follow a description that one editor once linked", async () => {
  expect(await found("They reached a political agreement.")).toEqual(["a political agreement"]);
  expect(await titles("They reached a political agreement.", "en", { mentions: "all" })).toEqual([]);
});

it("gives an acronym the meaning of the long form that the text defines, and links no piece of one", async () => {
  expect(await found("It is a hidden Markov model (HMM). Two HMMs differ.")).toEqual([
    "hidden Markov model",
    "HMM = hidden Markov model",
    "HMMs = hidden Markov model",
  ]);
  expect(await found("We use convolutional neural networks (CNN).")).not.toContain("neural networks");
});

it("does not link an acronym that a long form in another script defines otherwise", async () => {
  expect(await titles("畳み込みニューラルネット（CNN）は画像を読む。", "ja", { mentions: "all" })).toEqual([]);
  expect(await titles("CNNが報じた。", "ja", { mentions: "all" })).toEqual(["CNN"]);
});

it("does not link a nationality that only describes a noun", async () => {
  expect(await titles("They heated a Dutch oven.")).toEqual([]);
  expect(await titles("They moved to the Netherlands.")).toEqual(["Netherlands"]);
});

it("does not take a sentence's first word for the surname of someone in the text", async () => {
  const { found } = await wikiOf({ en: ["Dan Rather"] }, { Usage: "It is rather good." });
  expect(await found("They met Dan Rather. Rather, they saw him. Then Rather left.")).toEqual([
    "Dan Rather",
    "Rather",
    "Rather = Dan Rather",
  ]);
});

it("does not take a sentence's first word for the end of a name where the text has it in lower case", async () => {
  const { found } = await wikiOf({ en: ["Capital One"] });
  expect(await found("They use Capital One. One view is one too many.")).not.toContain("One = Capital One");
  expect(await found("They use Capital One. One said so.")).toEqual(["Capital One", "One = Capital One"]);
});

it("takes a word in capitals for a name only where it opens a dateline", async () => {
  const { signsOfMistakes } = await wikiOf({ en: ["Baghdad"] });
  expect(await signsOfMistakes("BAGHDAD, May 3 (Wire) - The talks ended.", "BAGHDAD")).toEqual([]);
  expect(await signsOfMistakes("BAGHDAD (Lee 2021) is a model of text.", "BAGHDAD")).toHaveLength(1);
});

it("takes a sentence's first word for a surname where an age follows it, and not for any second comma", async () => {
  const { found } = await wikiOf({ en: ["Dan Rather"] }, { Usage: "It is rather good." });
  expect(await found("They met Dan Rather. Rather, 41, left.")).toContain("Rather = Dan Rather");
  expect(await found("They met Dan Rather. Rather, they said, he left.")).not.toContain("Rather = Dan Rather");
});

it.each([
  ["sentence's first words", "Macy's shops are big.", "Macy's"],
  ["sentence's first words", "Warner Bros. made it.", "Warner Bros."],
  ["adjective", "Giant container ship sinks in a storm.", "container ship"],
])("does not suspect the %s in: %s", async (_, text, phrase) => {
  const { signsOfMistakes } = await wikiOf(
    { en: ["Macy's", "Warner Bros.", "Container ship|container ship", "Giants|giant"] },
    { Usage: "It is a giant one, a giant one." },
  );
  expect(await signsOfMistakes(text, phrase)).toEqual([]);
});

it("links neither half of a term that the index lacks", async () => {
  expect(await titles("It offers Byzantine fault tolerance.", "en", { mentions: "all" })).toEqual([]);
  expect(await titles("It offers fault tolerance.", "en", { mentions: "all" })).toEqual(["Fault tolerance"]);
});

it("does not find a place after a point of the compass", async () => {
  expect(await titles("他出生在西弗吉尼亚州。", "zh", { mentions: "all" })).toEqual([]);
  expect(await titles("他出生在弗吉尼亚州。", "zh", { mentions: "all" })).toEqual(["弗吉尼亚州"]);
});

it("does not take a Korean word with an ending for a name", async () => {
  expect(await found("술은 몸에 독일 수 있다.", "ko")).toEqual([]);
  expect(await found("여름에 독일에 갔다.", "ko")).toEqual(["독일"]);
});

it.each([
  ["en", "In June France raised its taxes.", "France"],
  ["en", "Late last June France raised its taxes.", "France"],
  ["de", "Wir besuchten die Stadt Paris.", "Paris"],
])("links a name in %s whose neighbour has a capital for another reason", async (language, text, title) => {
  expect(await titles(text, language)).toContain(title);
});
