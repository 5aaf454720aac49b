import type { Index, ModelFamily } from "../../index/index.ts";
import type { SelfScore } from "../../index/manifest.ts";
import { CONCEPT_KIND } from "../../index/records.ts";
import { shippedWeights } from "../../index/shipped.ts";
import type { Method } from "../../link/job.ts";
import { selectLinks } from "../../link/select/select.ts";
import { roundScore } from "../../link/targets.ts";
import { type Example, requestOf } from "./examples.ts";

const STEPS = 100;
/** F1 is flat near its peak and the sample is small, so a threshold is judged with its neighbours on either side. */
const SMOOTHING = 12;

/**
 * Links the examples with a model that has not seen them, each with its own links left out of the index. Dates count on
 * neither side. Gives the threshold with the best F1, and the figures there.
 */
export async function scoreMethod<Stored, Ready>(
  method: Method,
  family: ModelFamily<Stored, Ready>,
  stored: Stored,
  examples: Example[],
): Promise<SelfScore> {
  // The build's other models are being trained at the same time, so the shipped ones stand in for them.
  const models = new Map<string, unknown>([[family.name, family.prepare(stored)]]);
  const modelOf: Index["model"] = async (asked) => {
    if (!models.has(asked.name)) models.set(asked.name, asked.prepare(await shippedWeights(asked.name)));
    return models.get(asked.name) as never;
  };
  // At each threshold: the links made, and those of them that the editors made too.
  const [found, hits] = [new Float64Array(STEPS + 1), new Float64Array(STEPS + 1)];
  let relevant = 0;
  for (const example of examples) {
    const index: Index = { ...example.index(), model: modelOf };
    const request = requestOf(example);
    request.options = { ...request.options, dates: false };
    const filtered = await method.filter(await method.anchor(request, index), index);
    const job = await method.rank(await method.disambiguate(filtered, index), index);
    const answers = example.article.links.filter(({ concept, kind }) => concept >= 0 && kind !== CONCEPT_KIND.date);
    const concepts = new Set(answers.map(({ concept }) => concept));
    relevant += concepts.size;
    const { links, sources } = selectLinks(job, index.manifest, 1 / STEPS);
    links.forEach(({ score }, place) => {
      const isHit = concepts.has(sources[place]?.concept.id ?? -1);
      for (let step = 0; step <= score * STEPS; step++) {
        found[step]++;
        hits[step] += +isHit;
      }
    });
  }
  const f1s = hits.map((count, step) => (2 * count) / (found[step] + relevant || 1));
  const around = (step: number): number => f1s.subarray(step - SMOOTHING, step + SMOOTHING + 1).reduce((a, b) => a + b);
  let best = SMOOTHING;
  for (let step = SMOOTHING; step <= STEPS - SMOOTHING; step++) if (around(step) > around(best)) best = step;
  return {
    articles: examples.length,
    precision: roundScore(hits[best] / (found[best] || 1)),
    recall: roundScore(hits[best] / (relevant || 1)),
    f1: roundScore(f1s[best]),
    threshold: best / STEPS,
  };
}
