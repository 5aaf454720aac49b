import { simplifyCharacter } from "./chinese.ts";

/** What a character is to the tokeniser. The first eight are also the kinds of token. */
export const KIND = {
  word: 0,
  number: 1,
  han: 2,
  hiragana: 3,
  katakana: 4,
  hangul: 5,
  punctuation: 6,
  lineBreak: 7,
  space: 8,
  /** Hyphens and name dots separate tokens like a space, so "hip-hop" is "hip hop". */
  joiner: 9,
  /** Belongs to the character before it: an accent, a voicing mark, a Hangul vowel or final, half a surrogate pair. */
  attached: 10,
} as const;

/** The low bits of what `describeCluster` gives. */
export const TRAIT = { kind: 15, upperCase: 16, known: 32 } as const;

const KIND_PATTERNS: [number, RegExp][] = [
  [KIND.lineBreak, /^[\n\r\v\f\u0085\u2028\u2029]/],
  [KIND.space, /^[\s\u200b]/],
  [KIND.joiner, /^[\p{Pd}_·・‧•゠−]/u],
  [KIND.attached, /^(?:[\p{M}\p{Cf}\u1160-\u11ff\udc00-\udfff]|\p{Emoji_Modifier})/u],
  [KIND.han, /^\p{sc=Han}/u],
  [KIND.hiragana, /^\p{sc=Hiragana}/u],
  [KIND.katakana, /^[\p{sc=Katakana}ー]/u],
  [KIND.hangul, /^\p{sc=Hangul}/u],
  [KIND.number, /^\p{N}/u],
  [KIND.word, /^\p{L}/u],
];

const HANGUL_SYLLABLE = /^[\uac00-\ud7a3]$/;
const COMMON_HAN = /^[\u4e00-\u9fa5]$/;

/** Width, case, accents on Latin letters, curly quotes and, in Chinese, traditional forms make no difference. */
function foldCluster(cluster: string, chinese: boolean): string {
  const lower = cluster.normalize("NFKC").toLowerCase().replace("ς", "σ").replace(/[‘’ʼ]/, "'").replace(/[“”]/, '"');
  const plain = lower
    .normalize("NFD")
    .replace(/(?<=\p{sc=Latin})\p{M}+|[\p{Cf}\p{Variation_Selector}](?<!^.)/gu, "")
    .normalize("NFC");
  return chinese ? simplifyCharacter(plain) : plain;
}

/**
 * A character with whatever is attached to it, as one number:
 *
 *   folded UTF-16 unit (16 bits) | 0 (10 bits) | known | upper case | kind (4 bits)
 *
 * The unit is 0 where the fold is not a single unit; the characters then stand for themselves.
 */
export function describeCluster(cluster: string, chinese: boolean): number {
  // A text has thousands of these, and only a Han character's script can fold it.
  if (HANGUL_SYLLABLE.test(cluster)) return (cluster.charCodeAt(0) << 16) | TRAIT.known | KIND.hangul;
  const han = COMMON_HAN.test(cluster) && (chinese ? simplifyCharacter(cluster) : cluster);
  if (han && han.length === 1) return (han.charCodeAt(0) << 16) | TRAIT.known | KIND.han;
  const folded = foldCluster(cluster, chinese);
  const isSingle = folded.length === 1;
  const sample = isSingle ? folded : cluster;
  const kind = KIND_PATTERNS.find(([, pattern]) => pattern.test(sample))?.[0] ?? KIND.punctuation;
  const upperCase = cluster !== cluster.toLowerCase() ? TRAIT.upperCase : 0;
  return ((isSingle ? folded.charCodeAt(0) : 0) << 16) | TRAIT.known | upperCase | kind;
}

const plainTable = new Int32Array(0x10000);
const chineseTable = new Int32Array(0x10000);

/** `describeCluster` for each UTF-16 unit on its own. The tokeniser fills an entry when it first meets the unit. */
export function characterTable(chinese: boolean): Int32Array {
  return chinese ? chineseTable : plainTable;
}
