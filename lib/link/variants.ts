import { wikipediaCode } from "../wiki/wiki-names.ts";
import type { Target } from "./result.ts";

/** The variants in which the Chinese Wikipedia shows its pages, each with OpenCC's name for its characters. */
const CHARACTERS = {
  "zh-CN": "cn",
  "zh-MY": "cn",
  "zh-SG": "cn",
  "zh-Hans": "cn",
  "zh-TW": "tw",
  "zh-HK": "hk",
  "zh-MO": "hk",
  "zh-Hant": "tw",
} as const;
export type Variant = keyof typeof CHARACTERS;
type Characters = (typeof CHARACTERS)[Variant];

const VARIANTS = Object.keys(CHARACTERS) as Variant[];

/** The variant that the first Chinese tag of `to` asks for. A region counts unless its script is not the tag's. */
export function variantOf(to: readonly string[]): Variant | undefined {
  const tag = to.find((one) => wikipediaCode(one) === "zh") ?? "";
  const subtags = tag.toLowerCase().split(/[-_]/);
  const named = VARIANTS.filter((variant) => subtags.includes(variant.slice("zh-".length).toLowerCase()));
  const isSimplified = (variant: Variant): boolean => CHARACTERS[variant] === "cn";
  const script = named.find((variant) => variant === "zh-Hans" || variant === "zh-Hant");
  return named.find((variant) => !script || isSimplified(variant) === isSimplified(script));
}

type Convert = (title: string) => string;

/** The dictionaries take a while to load, so only a reader of a variant pays for them. */
async function loadConverter(characters: Characters): Promise<Convert> {
  const simplify = (await import("opencc-js/t2cn")).Converter({ from: "t", to: "cn" });
  if (characters === "cn") return simplify;
  const convert = (await import("opencc-js/cn2t")).Converter({ from: "cn", to: characters });
  // A title keeps the script that its first author chose. Converting a traditional one again would turn 于謙 into 於謙.
  return (title) => (simplify(title) === title ? convert(title) : title);
}

const converters = new Map<Characters, Promise<Convert>>();

/** What puts a Chinese title in a variant's script. */
export function converterOf(variant: Variant): Promise<Convert> {
  const characters = CHARACTERS[variant];
  const converter = converters.get(characters) ?? loadConverter(characters);
  converters.set(characters, converter);
  return converter;
}

/** Gives the Chinese ones among the targets the variant's address, and their titles in its script. */
export async function showInVariant(targets: Iterable<Target>, variant: Variant): Promise<void> {
  const convert = await converterOf(variant);
  for (const target of targets) {
    if (target.language !== "zh" || target.variant || target.external) continue;
    target.url = target.url.replace("/wiki/", `/${variant.toLowerCase()}/`);
    target.variant = { tag: variant, title: convert(target.title) };
  }
}

/** Gives the Chinese ones among the targets their titles in both scripts, for a page that has readers of each. */
export async function addScripts(targets: Iterable<Target>): Promise<void> {
  for (const target of targets) {
    if (target.language !== "zh" || target.external) continue;
    const [simplified, traditional] = await Promise.all([converterOf("zh-Hans"), converterOf("zh-Hant")]);
    target.scripts = { Hans: simplified(target.title), Hant: traditional(target.title) };
  }
}
