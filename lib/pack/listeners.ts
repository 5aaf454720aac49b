import * as z from "zod";

/** An option that is a function to be called back. */
export const listenerSchema = z.custom((value) => typeof value === "function", "must be a function.").optional();

/** Hears of the slow and the doubtful parts of opening a pack. A folder has neither. */
export interface OpenListeners {
  /** Called while a pack is fetched or unpacked. */
  onProgress?: (label: string, done: number, total: number) => void;
  /** Called when an address gives no usable pack, and the cached one is used. */
  onWarning?: (message: string) => void;
}
