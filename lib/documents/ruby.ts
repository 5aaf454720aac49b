import type { Span } from "../wiki/prose.ts";
import { spansOf } from "./spans.ts";

/**
 * Readings as Aozora Bunko and Japanese fiction sites write them. A program makes ruby of them by what stands just
 * before the bracket, so a link on either part undoes it. Chinese titles have the same brackets, and no kana in them.
 */
const RUBY = new RegExp(
  [
    // ｜base《reading》
    "[|｜][^|｜《》\\n]{1,50}《[^《》\\n]{1,100}》",
    // 漢字《かな》
    "(?:[\\p{sc=Han}々〆ヵヶ]{1,20}|\\p{sc=Latin}{1,30}|[\\p{sc=Katakana}ー]{1,30})《[\\p{sc=Hiragana}\\p{sc=Katakana}ー・＝ 　]{1,100}》",
    // Dots for emphasis, and Aozora's notes to the typesetter
    "《《[^《》\\n]{1,100}》》|［＃[^］\\n]{1,200}］",
  ].join("|"),
  "gu",
);

/** Aozora's files explain this notation between two rules, and end with their sources and typists. */
const AOZORA_NOTES =
  /【テキスト中に現れる記号について】[^【]{1,5000}?-{20}|^底本：(?:(?!底本：).){1,5000}?青空文庫作成ファイル：.{0,500}/gms;

/** The spans of prose that are written in a notation for ruby, or are notes on such a file. */
export function findRuby(text: string): Span[] {
  const ruby = text.includes("《") || text.includes("＃") ? spansOf(RUBY, text) : [];
  return text.includes("青空文庫") || ruby.length > 0 ? ruby.concat(spansOf(AOZORA_NOTES, text)) : ruby;
}
