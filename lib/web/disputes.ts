import type { Decision } from "../decisions/decision.ts";
import type { Index } from "../index/index.ts";
import { oncePerList } from "../link/once-per-list.ts";
import { linkDocument } from "../link/pipeline.ts";
import type { Mark } from "./marks.ts";
import type { Submitted } from "./reading.ts";

const peoplesOnly = oncePerList((decisions: Decision[]) => decisions.filter(({ model }) => !model));

/**
 * Says of each of a model's marks whether the linker disagrees: it would link a concept that the model dropped, or not
 * link one that the model did. The verdict cannot tell, because a model is also asked about weak proposals.
 */
export async function withDisputes(index: Index, { input, options }: Submitted, marks: Mark[]): Promise<Mark[]> {
  if (!marks.some(({ decision }) => decision?.model)) return marks;
  const alone = { ...options, decisions: peoplesOnly(options.decisions ?? [], "") };
  const { links } = (await linkDocument(index, input, alone)).result;
  const linked = new Set(links.map(({ concept }) => concept.title));
  return marks.map((mark) => {
    const { decision, reading } = mark;
    if (!decision?.model) return mark;
    const isDisputed =
      decision.verdict === "switched" || linked.has(reading.concept.title) === (decision.verdict === "rejected");
    return { ...mark, isDisputed };
  });
}
