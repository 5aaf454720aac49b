import type { InputFormat } from "../documents/document.ts";
import { editorMethod } from "./editor/method.ts";
import { hitsMethod } from "./hits/method.ts";
import { iiiMethod, maxMatchMethod } from "./iii/method.ts";
import type { Method } from "./job.ts";
import type { LinkOptions, MethodName, StyleName } from "./options.ts";
import { priorMethod } from "./prior.ts";
import { readerMethod } from "./reader/method.ts";

/** The default method has a set of stages for each style. The other methods have no styles. */
const STYLES: Record<StyleName, Method> = { reader: readerMethod, editor: editorMethod };

const OTHER_METHODS: Record<Exclude<MethodName, "default">, Method> = {
  "hits-01": hitsMethod("hits-01"),
  "hits-02": hitsMethod("hits-02"),
  "hits-03": hitsMethod("hits-03"),
  iii: iiiMethod,
  "max-match": maxMatchMethod,
  prior: priorMethod,
};

/** Documents in these formats are encyclopedia articles, whose links are an editor's. */
const ARTICLE_FORMATS: InputFormat[] = ["wikitext", "ntcir"];

type Asked = { document: { format: InputFormat }; options: LinkOptions };

export function styleOf({ document, options }: Asked): StyleName {
  return options.style ?? (ARTICLE_FORMATS.includes(document.format) ? "editor" : "reader");
}

export function methodOf(asked: Asked): Method {
  const { method } = asked.options;
  return method === "default" ? STYLES[styleOf(asked)] : OTHER_METHODS[method];
}
