import { expect, it } from "vitest";
import { folderWith } from "../cli/folder.ts";
import { anchorsOf, jsonLines, run } from "./cli.ts";

/** 日本とフランス */
const SHIFT_JIS = Buffer.from("93fa967b82c68374838983938358", "hex");
const JAPAN = SHIFT_JIS.subarray(0, 4);
const ALL = "link --to en --style editor --min-score 0 --format json";

it("reads lists as Unicode whatever the documents are in, unless told otherwise", async () => {
  const cwd = folderWith({
    "a.txt": SHIFT_JIS,
    "utf-8.txt": "日本\n",
    "shift-jis.txt": JAPAN,
  });
  const linked = async (flags) => anchorsOf(jsonLines((await run(`${ALL} a.txt ${flags}`, { cwd })).stdout)[0]);
  expect(await linked("--encoding shift_jis --never-link utf-8.txt")).toEqual(["フランス"]);
  expect(await linked("--encoding shift_jis --list-encoding shift_jis --never-link shift-jis.txt")).toEqual([
    "フランス",
  ]);
});

it("takes a line's mentions for other data, unless they are spans or only given ones are wanted", async () => {
  const input = [[], ["@bob"], undefined, [{ start: 0, end: 5 }]]
    .map((mentions) => `${JSON.stringify({ text: "Japan and France", mentions })}\n`)
    .join("");
  const both = ["France", "Japan"];
  const usual = await run(`${ALL} --input-format jsonl`, { input });
  expect(jsonLines(usual.stdout).map(anchorsOf)).toEqual([both, both, both, ["Japan"]]);
  const given = await run(`${ALL} --input-format jsonl --mentions given`, { input });
  expect(jsonLines(given.stdout).map(anchorsOf)).toEqual([[], [], ["Japan"]]);
  expect(given.stderr).toMatch(/stdin:2: Only given mentions are wanted/);
});
