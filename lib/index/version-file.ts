import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { IndexError } from "../errors.ts";
import type { BlobStore } from "../storage/blob-store.ts";
import { INDEX_FORMAT, MANIFEST_KEY, type Manifest } from "./manifest.ts";
import { damagedIndex } from "./record-words.ts";

export function spotterKey(language: string): string {
  return `spotters/${language}.bin`;
}

/** `profile` is a language, or `shipped` for the weights that serve every language without a model of its own. */
export function modelKey(family: string, profile: string): string {
  return `models/${family}.${profile}.json`;
}

export function versionOf(manifest: Manifest): string {
  return createHash("sha256")
    .update(JSON.stringify({ ...manifest, version: "" }))
    .digest("hex")
    .slice(0, 16);
}

export async function readManifest(blobs: BlobStore): Promise<Manifest> {
  const text = new TextDecoder().decode(await blobs.get(MANIFEST_KEY));
  let manifest: Manifest | null;
  try {
    manifest = JSON.parse(text);
  } catch {
    throw damagedIndex(MANIFEST_KEY);
  }
  if (!manifest || !(Number.isInteger(manifest.format) && manifest.format >= 1 && manifest.format <= INDEX_FORMAT)) {
    throw new IndexError(
      `The index has format ${manifest?.format}. Supported formats: 1 to ${INDEX_FORMAT}. Upgrade crosslinker, or build the index again.`,
    );
  }
  if (manifest.version !== versionOf(manifest)) throw damagedIndex(MANIFEST_KEY);
  return manifest;
}

/** A whole file of a version, checked against the manifest. */
export async function readVersionFile(blobs: BlobStore, manifest: Manifest, key: string): Promise<Uint8Array> {
  if (!(key in manifest.files)) throw new IndexError(`The index has no ${key}. Build it again with this release.`);
  const bytes = await blobs.get(key);
  if (crc32(bytes) !== manifest.files[key].crc32) throw damagedIndex(key);
  return bytes;
}
