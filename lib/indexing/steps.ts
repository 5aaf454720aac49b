import { sizesStep } from "./concepts/sizes.ts";
import { conceptsStep } from "./concepts/step.ts";
import { gatherStep } from "./gather/step.ts";
import { leadsStep, shortlistStep } from "./mappings/candidates.ts";
import { compareStep } from "./mappings/compare.ts";
import { classifierStep, mappingsStep } from "./mappings/decide.ts";
import { MAPPING_SHUFFLES } from "./mappings/rows.ts";
import { repeatsStep } from "./read/repeats.ts";
import { RELATIONS, REPEATED } from "./read/rows.ts";
import { readStep, rereadStep } from "./read/step.ts";
import { manifestStep } from "./receipts.ts";
import { anchorsStep } from "./records/anchors.ts";
import { conceptRecordsStep } from "./records/concepts.ts";
import { descriptionsStep } from "./records/descriptions.ts";
import { RECORD_SHUFFLES } from "./rows.ts";
import { enterStep } from "./scratch.ts";
import { bundleStep } from "./shuffle/bundles.ts";
import type { Shuffle } from "./shuffle/rows.ts";
import { countingSpottersStep, spottersStep } from "./spotters.ts";
import type { BuildStep } from "./step.ts";
import { surveyStep } from "./survey.ts";
import { TALLIED, tallyStep } from "./tally.ts";
import { trainStep } from "./train/step.ts";

const SHUFFLES: Shuffle[] = [
  ...[REPEATED, RELATIONS, TALLIED].flatMap((shuffles) => Object.values<Shuffle>(shuffles)),
  ...MAPPING_SHUFFLES,
  ...RECORD_SHUFFLES,
];

function bundling({ name }: BuildStep): BuildStep {
  return bundleStep(
    name,
    SHUFFLES.filter(({ steps }) => steps.includes(name)),
  );
}

const STEPS = [
  surveyStep,
  readStep,
  repeatsStep,
  rereadStep,
  bundling(readStep),
  tallyStep,
  bundling(tallyStep),
  conceptsStep,
  sizesStep,
  countingSpottersStep,
  gatherStep,
  bundling(gatherStep),
  descriptionsStep,
  ...[leadsStep, shortlistStep, compareStep].flatMap((step) => [step, bundling(step)]),
  classifierStep,
  ...[mappingsStep, anchorsStep].flatMap((step) => [step, bundling(step)]),
  conceptRecordsStep,
  spottersStep,
  trainStep,
  manifestStep,
];

/** The whole build, in order. A worker pool runs these on a laptop, and Distributed Maps run them in AWS. */
export const BUILD_STEPS: readonly BuildStep[] = STEPS.map((step) => ({
  ...step,
  run(context, shard) {
    enterStep(context.work, step.name);
    return step.run(context, shard);
  },
}));
