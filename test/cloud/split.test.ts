import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_BATCHES } from "../../lib/cloud/layout.ts";
import { splitIntoBatches } from "../../lib/cloud/uploads/split.ts";

it("splits any upload into a bounded number of batches, in order", () => {
  const lengths = fc.array(fc.nat(400_000), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 20_000 }), (lengths, count) => {
      const states = lengths.map((length) => ({ text: "a".repeat(length) }));
      const entries = Array.from({ length: count }, (_, i) => ({ id: "", state: states[i % states.length] }));
      const batches = splitIntoBatches(entries);
      expect(batches.length).toBeLessThanOrEqual(MAX_BATCHES);
      expect(batches.flat().every((entry, i) => entry === entries[i])).toBe(true);
      expect(batches.flat()).toHaveLength(count);
    }),
  );
});
