/**
 * Hands out typed arrays of zeros. Small ones share a buffer, because an `ArrayBuffer` costs more to make and collect
 * than a sentence costs to link. A buffer lasts as long as any of its arrays, so a slab serves arrays of one lifetime.
 */
export class Slab {
  private readonly size: number;
  private buffer = new ArrayBuffer(0);
  private used: number;

  /** `size` is each buffer's, in bytes. */
  constructor(size: number) {
    this.size = size;
    this.used = size;
  }

  bytes(length: number): Uint8Array {
    const at = this.reserve(length);
    return at < 0 ? new Uint8Array(length) : new Uint8Array(this.buffer, at, length);
  }

  units(length: number): Uint16Array {
    const at = this.reserve(2 * length);
    return at < 0 ? new Uint16Array(length) : new Uint16Array(this.buffer, at, length);
  }

  integers(length: number): Int32Array {
    const at = this.reserve(4 * length);
    return at < 0 ? new Int32Array(length) : new Int32Array(this.buffer, at, length);
  }

  floats(length: number): Float32Array {
    const at = this.reserve(4 * length);
    return at < 0 ? new Float32Array(length) : new Float32Array(this.buffer, at, length);
  }

  doubles(length: number): Float64Array {
    const at = this.reserve(8 * length);
    return at < 0 ? new Float64Array(length) : new Float64Array(this.buffer, at, length);
  }

  /** Where in `buffer` the room starts, or -1 for an array that is better off with a buffer of its own. */
  private reserve(bytes: number): number {
    if (bytes > this.size / 4) return -1;
    if (this.used + bytes >= this.size) {
      this.buffer = new ArrayBuffer(this.size);
      this.used = 0;
    }
    const at = this.used;
    this.used += (bytes + 7) & ~7;
    return at;
  }
}

/** For arrays that last no longer than one document. */
export const shortLived: Slab = new Slab(1 << 16);
