import { KIND } from "./characters.ts";
import { allocateTokens, kindOf, type Tokens, tokenize } from "./tokens.ts";

const phrase = allocateTokens(512);

/** The tokens of a short text, valid until the next call. */
export function phraseTokens(text: string, language: string): Tokens {
  return tokenize(text, language, phrase);
}

/** The form of tokens `first` to `last`: folded, with one space between two words and none elsewhere. */
export function formOf(tokens: Tokens, first: number, last: number): string {
  const units: number[] = [];
  for (let token = first; token <= last; token++) {
    if (token > first && kindOf(tokens, token) <= KIND.number && kindOf(tokens, token - 1) <= KIND.number) {
      units.push(0x20);
    }
    for (let i = tokens.starts[token]; i < tokens.ends[token]; i++) if (tokens.folded[i]) units.push(tokens.folded[i]);
  }
  return units.length < 1024
    ? String.fromCharCode(...units)
    : Buffer.from(Uint16Array.from(units).buffer).toString("utf16le");
}

/** The form that all spellings of a phrase share: "Hip-Hop" and "ｈｉｐ ｈｏｐ" both give "hip hop". */
export function foldPhrase(text: string, language: string): string {
  const tokens = phraseTokens(text, language);
  return formOf(tokens, 0, tokens.count - 1);
}
