import { documentSchema } from "./api/requests.ts";
import type { DocumentInput, Span } from "./documents/document.ts";
import type { DocumentFormat } from "./documents/formats.ts";
import { type Lookup, lookup } from "./index/lookup.ts";
import type { Manifest } from "./index/manifest.ts";
import type { BuildEstimate } from "./indexing/estimate.ts";
import type { BuildOptions } from "./indexing/local.ts";
import { checkBuildOptions, checkIsOptions, checkLinkerOptions } from "./library-arguments.ts";
import { libraryClients } from "./library-clients.ts";
import { type LibraryOptions, optionsLoader } from "./library-options.ts";
import { indexLanguage } from "./link/languages.ts";
import { rank, understand } from "./link/pipeline.ts";
import type { Link, LinkOutput, ShownResult, UnknownMention } from "./link/result.ts";
import { type LiveOptions, takeLiveOptions } from "./live/options.ts";
import { resultWithOutput } from "./output/render.ts";
import { type OpenListeners, openIndexAt } from "./pack/open.ts";
import type { PackOptions } from "./pack/pack.ts";
import { SAMPLE_INDEX } from "./package.ts";
import { type ModelOptions, takeModelOptions } from "./second-reader/options.ts";
import { parseTranslateOptions, type TranslateOptionsInput as TranslateOptions } from "./translate/options.ts";
import type { Translation } from "./translate/result.ts";
import { checkStrings, validate } from "./validate.ts";

export type { Decision, Verdict } from "./decisions/decision.ts";
export { documentIdOf, readDecisions } from "./decisions/file.ts";
export type { DocumentInput, InputFormat, Span } from "./documents/document.ts";
export { MAX_DOCUMENT_BYTES } from "./documents/refusals.ts";
export * from "./errors.ts";
export type { Coverage, LanguageSummary, PackSummary, SelfScore } from "./index/manifest.ts";
export type { MethodName, OffsetUnit, OutputFormat, StyleName } from "./link/options.ts";
export type * from "./link/result.ts";
export { ModelError, ModelUnavailableError } from "./second-reader/model.ts";
export type * from "./translate/result.ts";
export type { BuildEstimate, BuildOptions, LiveOptions, Lookup, Manifest, ModelOptions, PackOptions, TranslateOptions };

/** The options of one call. Those of the model and of Wikipedia lie over the linker's own. */
export type LinkOptions = LibraryOptions & ModelOptions & LiveOptions;

/** Only a document that gives its own mentions can have unknown ones among its links. */
type FoundIn<Given> = Given extends { mentions: Span[] } ? Link | UnknownMention : Link;

/** One version of an index, ready to link. Keep it: it caches what it loads. Calls may overlap. */
export interface Linker {
  readonly manifest: Manifest;
  /** Gives what `crosslinker link --format json` prints. With `format`, `output` holds the linked document too. */
  link<Given extends string | DocumentInput>(
    document: Given,
    options: LinkOptions & { format: DocumentFormat },
  ): Promise<LinkOutput<FoundIn<Given>> & { output: string }>;
  link<Given extends string | DocumentInput>(
    document: Given,
    options: LinkOptions,
  ): Promise<LinkOutput<FoundIn<Given>>>;
  /** Carries the document's Wikipedia links into another language, as `crosslinker translate --format json` does. */
  translate(document: string | DocumentInput, options: TranslateOptions & LiveOptions): Promise<Translation>;
  /** What the index knows of a phrase. */
  lookup(language: string, phrase: string): Promise<Lookup>;
}

export interface LinkerOptions extends OpenListeners, LiveOptions, ModelOptions {
  /** An index folder, a pack or a pack's URL. @default the sample index */
  index?: string;
}

function inputOf(document: string | DocumentInput): DocumentInput {
  return validate(documentSchema, typeof document === "string" ? { text: document } : document);
}

export async function openLinker(settings: LinkerOptions = {}): Promise<Linker> {
  checkLinkerOptions(settings);
  const [modelOptions, others] = takeModelOptions(settings);
  const [liveOptions, { index: location = SAMPLE_INDEX, ...listeners }] = takeLiveOptions(others);
  const clients = libraryClients({ live: liveOptions, model: modelOptions }, listeners.onWarning);
  const index = await openIndexAt(location, listeners);
  const readOptions = optionsLoader();
  async function link(document: string | DocumentInput, given: LinkOptions): Promise<ShownResult> {
    checkIsOptions(given, '{ to: "ja" }');
    const [model, others] = await clients.model(given);
    const [wikipedia, rest] = await clients.live(others);
    const options = await readOptions(rest);
    if (model && wikipedia) options.asksWikipedia = true;
    const job = await understand(index, inputOf(document), options);
    if (!model) return resultWithOutput(await rank(index, job), options);
    const { rankWithModel } = await import("./second-reader/link.ts");
    return resultWithOutput(await rankWithModel(index, job, { model, wikipedia }), options);
  }
  return {
    manifest: index.manifest,
    link: link as Linker["link"],
    async translate(document, given) {
      checkIsOptions(given, '{ from: "en", to: "ja" }');
      const [wikipedia, options] = await clients.live(given);
      const { translateDocument } = await import("./translate/translate.ts");
      const known = wikipedia
        ? (await import("./translate/live-source.ts")).liveSource(wikipedia)
        : (await import("./translate/index-source.ts")).indexSource(index);
      return translateDocument(known, inputOf(document), parseTranslateOptions(options));
    },
    async lookup(language, phrase) {
      checkStrings({ language, phrase });
      return lookup(index, indexLanguage(index.manifest, language), phrase);
    },
  };
}

/** Builds a new version in the folder `out`, as `crosslinker index build` does. */
export async function buildIndex(options: BuildOptions): Promise<Manifest> {
  checkBuildOptions(options);
  // Loaded here, so that programs that only link do not pay for it.
  return (await import("./indexing/local.ts")).buildIndex(options);
}

/** The disk, memory and time that a build would need, as `crosslinker index build --dry-run` shows. It writes nothing. */
export async function estimateBuild(options: BuildOptions): Promise<BuildEstimate> {
  checkBuildOptions(options);
  return (await import("./indexing/local.ts")).estimateBuild(options);
}

/** Writes one file with all that some directions can use of an index, as `crosslinker index pack` does. */
export async function packIndex(options: PackOptions): Promise<{ manifest: Manifest; size: number }> {
  return (await import("./pack/pack.ts")).packIndex(options);
}
