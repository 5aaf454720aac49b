// Argument: the options of a build as JSON. Builds, and prints its estimate and what it took as JSON.
import { buildIndex, estimateBuild } from "../../lib/indexing/local.ts";
import { FolderStore } from "../../lib/storage/folder-store.ts";

const options = JSON.parse(process.argv[2]);
const estimate = await estimateBuild(options);
let peakDiskBytes = 0;
const watch = setInterval(async () => {
  // A file may be deleted while the folder is listed. The next look is soon.
  const files = await new FolderStore(options.out).list("").catch(() => []);
  peakDiskBytes = Math.max(
    peakDiskBytes,
    files.reduce((sum, { size }) => sum + size, 0),
  );
}, 250);
await buildIndex(options);
clearInterval(watch);
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
const cpu = (userCPUTime + systemCPUTime) / 1e6;
console.log(JSON.stringify({ estimate, peakDiskBytes, peakBytes: 1024 * maxRSS, cpu }));
