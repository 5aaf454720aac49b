import fc from "fast-check";
import { expect, it } from "vitest";
import { ConceptQueue, placeKey } from "../../lib/web/page/concept-queue.ts";

const mention = fc.record({ url: fc.constantFrom(..."abcdefgh"), probability: fc.nat(100) });
const proposalsOf = (mentions) =>
  mentions.map(({ url, probability }, start) => ({
    file: "a.md",
    mark: { start, reading: { score: 1, probability, targets: [{ url }] } },
  }));

it("shows every mention once, with its whole concept, the largest concepts and the least sure mentions first", () => {
  fc.assert(
    fc.property(fc.array(mention, { maxLength: 40, size: "max" }), fc.boolean(), (mentions, isSharing) => {
      const queue = new ConceptQueue();
      queue.isSharing = isSharing;
      queue.fill(proposalsOf(mentions));
      const concepts = [];
      for (let screen = queue.current; screen.length > 0; screen = queue.current) {
        expect(screen.length === 1 || (isSharing && screen.flat().length <= 9)).toBe(true);
        queue.settle(screen.flat());
        queue.restore(screen.flat());
        expect(queue.current).toEqual(screen);
        queue.settle(screen.flat());
        concepts.push(...screen);
      }
      expect(concepts.flat().map(placeKey).sort()).toEqual(proposalsOf(mentions).map(placeKey).sort());
      expect(concepts).toHaveLength(new Set(mentions.map(({ url }) => url)).size);
      expect(concepts).toEqual(concepts.toSorted((a, b) => b.length - a.length));
      for (const all of concepts) {
        expect(all).toEqual(all.toSorted((a, b) => a.mark.reading.probability - b.mark.reading.probability));
      }
    }),
  );
});
