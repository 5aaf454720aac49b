import { shortLived } from "../slab.ts";
import { grown } from "./grown.ts";

/** Numbers the distinct keys that it is given 0, 1, 2… Unlike a `Map`, it holds tens of millions in flat memory. */
export class KeyTable {
  size = 0;
  private keys: Float64Array;
  /** Open addressing: a key's number plus 1, or 0 where empty. Never more than half full. */
  private slots: Int32Array;
  private shift: number;

  constructor(expected = 64) {
    const bits = Math.max(4, 33 - Math.clz32(Math.max(1, expected) - 1));
    this.keys = shortLived.doubles(1 << (bits - 1));
    this.slots = shortLived.integers(1 << bits);
    this.shift = 32 - bits;
  }

  /** The key's number, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)] - 1;
  }

  /** The key's number, which is the former `size` if the key is new. */
  add(key: number): number {
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    this.keys[this.size] = key;
    this.slots[slot] = ++this.size;
    if (this.size === this.keys.length) this.grow();
    return this.size - 1;
  }

  /** Adds the key, and says whether it was missing. */
  isNew(key: number): boolean {
    const before = this.size;
    return this.add(key) === before;
  }

  keyAt(number: number): number {
    return this.keys[number];
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    let slot = Math.imul(key | 0, 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const keys = grown(this.keys);
    this.keys = keys;
    this.slots = new Int32Array(keys.length * 2);
    this.shift--;
    for (let number = 0; number < this.size; number++) this.slots[this.slotOf(keys[number])] = number + 1;
  }
}
