import type { DecodedFile } from "../pasted.ts";
import type { Setup } from "../routes.ts";
import { FORMAT_NAMES, languageName } from "../words.ts";
import { byId } from "./dom.ts";
import { applyEdit } from "./edits.ts";
import { EXAMPLE } from "./example.ts";
import { LanguagePicker, type Languages } from "./language-picker.ts";
import { attempt, call } from "./requests.ts";

/** The ids of the fields that are link options of the same name. */
const FIELDS = ["from", "inputFormat", "title", "style"] as const;

/** All that the form holds. */
export interface Draft {
  name: string;
  text: string;
  isEdited: boolean;
  usesModel: boolean;
  fields: Record<string, string>;
  languages: Languages;
}

export interface EditorHost {
  hasDecisions(): boolean;
  /** Called when a file or the example has replaced the document. */
  onOpen(): void;
  /** Called when the form must be seen, because it asks for a file's encoding. */
  onQuestion(): void;
  /** Called after each edit in the text area. `replaced` is the earlier text, if the edit made it another document. */
  onEdit(text: string, replaced?: string): void;
}

const field = (id: string): HTMLInputElement => byId(id);
const textArea = byId<HTMLTextAreaElement>("text");

/** The form in which a document is pasted or opened, and its options are chosen. */
export class Editor {
  readonly #host: EditorHost;
  readonly #maxBytes: number;
  readonly #languages: LanguagePicker;
  /** The document with its own line endings, which a text area does not keep. */
  #text = "";
  /** Whether the text is the user's own typing, which exists nowhere else. */
  #isEdited = false;
  /** Counts the files that were opened, so that a slow one does not replace a later one. */
  #openings = 0;

  constructor({ from, to, maxDocumentBytes, model }: Setup, host: EditorHost) {
    this.#host = host;
    this.#maxBytes = maxDocumentBytes;
    this.#languages = new LanguagePicker(to);
    byId("model-field").hidden = model === undefined;
    byId("model-name").textContent = model ?? "";
    byId("from").append(...from.map((code) => new Option(languageName(code), code)));
    byId("inputFormat").append(...Object.entries(FORMAT_NAMES).map(([format, name]) => new Option(name, format)));

    textArea.oninput = () => {
      const { text, isNew } = applyEdit(this.#text, textArea.value, textArea.selectionEnd);
      const replaced = isNew ? this.#text : undefined;
      if (isNew) this.#describe("");
      this.#text = text;
      this.#isEdited = true;
      host.onEdit(text, replaced);
    };
    textArea.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) textArea.form?.requestSubmit();
    };
    byId("example").onclick = () => this.#replace("tea.md", { text: EXAMPLE, format: "markdown" });
    byId("choose-file").onclick = () => field("file").click();
    field("file").onchange = () => {
      this.#openFiles([...(field("file").files ?? [])]);
      // Otherwise choosing the same file again, after it was changed on disk, does nothing.
      field("file").value = "";
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dragging", type === "dragover");
        if (type === "drop") this.#openFiles([...event.dataTransfer.files]);
      });
    }
  }

  #checkSize(name: string, bytes: number): void {
    if (bytes <= this.#maxBytes) return;
    const [size, limit] = [bytes, this.#maxBytes].map((count) => Math.ceil((10 * count) / 2 ** 20) / 10);
    throw new Error(`${name} is ${size} MB, and a document can be at most ${limit} MB. Split it into smaller ones.`);
  }

  /** Sets all that belongs to one document, so that nothing stays from the one before. */
  #describe(name: string, format = "", asksEncoding = false): void {
    byId("file-name").textContent = name;
    field("inputFormat").value = format;
    field("from").value = field("title").value = "";
    byId("encoding-field").hidden = !asksEncoding;
  }

  /** Text in the wrong encoding is often valid, so the list of encodings stays in hand for another try. */
  #replace(name: string, { text, format }: DecodedFile, asksEncoding = false): void {
    const work = this.#host.hasDecisions() ? "text and your decisions" : this.#isEdited && this.#text.trim() && "text";
    if (work && !confirm(`Open ${name}, and discard the present ${work}?`)) return;
    textArea.value = this.#text = text;
    this.#isEdited = false;
    this.#describe(name, format, asksEncoding);
    this.#host.onOpen();
    (asksEncoding ? field("encoding") : textArea).focus({ preventScroll: true });
  }

  #openFiles([file, ...others]: File[], encoding = ""): void {
    if (!file) return;
    const opening = ++this.#openings;
    attempt(async () => {
      const several = "This page shows one document. To go through several, run `crosslinker review` on their folder.";
      if (others.length > 0) throw new Error(several);
      this.#checkSize(file.name, file.size);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} is a folder, or cannot be read. ${several}`);
      });
      const query = new URLSearchParams({ name: file.name, encoding });
      const decoded = await call<DecodedFile | null>(`/reader/decode?${query}`, bytes);
      if (opening !== this.#openings) return;
      if (decoded) return this.#replace(file.name, decoded, encoding !== "");
      field("encoding").value = encoding;
      field("encoding").onchange = () => this.#openFiles([file], field("encoding").value);
      byId("encoding-field").hidden = false;
      this.#host.onQuestion();
      throw new Error(`${file.name} is not in ${encoding || "UTF-8"}. Choose the encoding that it was saved in.`);
    });
  }

  get draft(): Draft {
    return {
      name: byId("file-name").textContent,
      text: this.#text,
      isEdited: this.#isEdited,
      usesModel: field("use-model").checked,
      fields: Object.fromEntries(FIELDS.map((id) => [id, field(id).value])),
      languages: this.#languages.value,
    };
  }

  set draft({ name, text, isEdited, usesModel, fields, languages }: Draft) {
    byId("file-name").textContent = name;
    textArea.value = this.#text = text;
    this.#isEdited = isEdited;
    field("use-model").checked = usesModel;
    for (const id of FIELDS) field(id).value = fields[id];
    this.#languages.value = languages;
  }

  /** The document and its options, as `POST /link` takes them. */
  request(): { text: string; to: string[] } {
    const { to } = this.#languages;
    if (to.length === 0) throw new Error("Tick at least one language to link to.");
    this.#checkSize("The text", new Blob([this.#text]).size);
    return {
      text: this.#text,
      to,
      ...Object.fromEntries(FIELDS.map((id) => [id, field(id).value.trim() || undefined])),
    };
  }
}
