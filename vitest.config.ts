import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const ONLY_COMPUTES = /^test.(?:api|documents|evaluate|index|indexing|learn|link|output|text|translate)\b.*\.test\.ts$/;

/** Loading the program anew for each file takes a quarter of the time, so the files that mock nothing share one. */
function projectsOf(files: string[]) {
  const canShare = (file: string): boolean =>
    ONLY_COMPUTES.test(file) && !/\bvi\./.test(readFileSync(join(import.meta.dirname, file), "utf8"));
  return [true, false].map((isolate) => ({
    extends: true as const,
    test: {
      name: isolate ? "isolated" : "shared",
      isolate,
      include: files.filter((file) => canShare(file) !== isolate).map((file) => file.replaceAll("\\", "/")),
    },
  }));
}

// `--mode browser`, `--mode real` and `--mode install` run the tests that need a browser, another real program or a
// package registry.
export default defineConfig(({ mode }) => ({
  test: {
    projects: projectsOf(globSync(`test/**/*.${mode}.ts`, { cwd: import.meta.dirname })),
    setupFiles: ["test/seed.ts"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Without these the AWS SDK and CDK call the instance metadata address and AWS hosts.
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_REGION: "us-east-1",
      AWS_ENDPOINT_URL: "http://127.0.0.1:9",
      CDK_DISABLE_CLI_TELEMETRY: "true",
      // Tests leave the user's own cache alone.
      CROSSLINKER_CACHE: join(import.meta.dirname, "node_modules", ".cache", "crosslinker"),
      // The compiled code goes here. The other modes find their browsers and packages in that folder.
      ...(mode === "test" && { XDG_CACHE_HOME: join(import.meta.dirname, "node_modules", ".cache") }),
    },
  },
}));
