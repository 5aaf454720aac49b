import { descriptionKey, encodeDescriptions } from "../../index/record-codec.ts";
import { partitionKey, RecordFileWriter } from "../../index/record-file.ts";
import { MAX_RECORD_BYTES } from "../../index/record-words.ts";
import type { Description } from "../../index/records.ts";
import { readCensus } from "../concepts/table.ts";
import { readLayout } from "../layout.ts";
import { publish } from "../receipts.ts";
import { DESCRIPTIONS } from "../rows.ts";
import { groupRows, keysOf } from "../shuffle/groups.ts";
import { readRows } from "../shuffle/read-rows.ts";
import type { BuildStep } from "../step.ts";

/** The bytes of a record that its lines may take, each with its language and two separators. */
const ROOM = MAX_RECORD_BYTES - 24;

/** The best line of each language. Where dozens of languages have long ones, those that do not fit are left out. */
function bestLines(lines: (Description & { source: number })[]): Description[] {
  let room = ROOM;
  return lines
    .sort((a, b) => a.source - b.source || (a.text < b.text ? -1 : +(a.text > b.text)))
    .filter((line, place) => lines.findIndex(({ language }) => language === line.language) === place)
    .filter(({ language, text }) => {
      room -= Buffer.byteLength(language + text) + 2;
      return room >= 0;
    });
}

export const descriptionsStep: BuildStep = {
  name: "descriptions",
  label: "Writing descriptions",
  plan: async ({ work }) => (await readLayout(work)).partitions,
  async run(context, partition) {
    const { work } = context;
    const [{ partitions }, census, rows] = await Promise.all([
      readLayout(work),
      readCensus(work),
      readRows(work, DESCRIPTIONS, partition),
    ]);
    const codes = Object.keys(census.languages);
    const ids = keysOf(rows.concept);
    const rowsOf = groupRows(rows.concept, ids);
    const records = new RecordFileWriter();
    for (let group = 0; group < ids.size; group++) {
      const lines: Parameters<typeof bestLines>[0] = [];
      rowsOf(group, (row) =>
        lines.push({ language: codes[rows.language[row]], text: rows.text[row], source: rows.source[row] }),
      );
      records.add(encodeDescriptions(descriptionKey(ids.keyAt(group)), bestLines(lines)));
    }
    await publish(context, partitionKey(2 * partitions + partition), records.finish(), { descriptions: records.count });
  },
};
