import fc from "fast-check";
import { expect, it } from "vitest";
import { Slab } from "../lib/slab.ts";

const request = fc.tuple(
  fc.constantFrom("bytes", "units", "integers", "floats", "doubles"),
  fc.oneof(fc.nat(9), fc.nat(20_000)),
);

it("gives arrays of zeros that share no byte, whatever their types and lengths", () => {
  fc.assert(
    fc.property(fc.array(request, { maxLength: 60, size: "max" }), (requests) => {
      const slab = new Slab(1 << 16);
      const arrays = requests.map(([type, length], place) => {
        const array = slab[type](length);
        expect([array.length, array.some(Boolean)]).toEqual([length, false]);
        return array.fill(place + 1);
      });
      expect(arrays.filter((array, place) => array.some((value) => value !== place + 1))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});
