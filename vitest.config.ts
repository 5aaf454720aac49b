import { join } from "node:path";
import { defineConfig } from "vitest/config";

// `--mode browser`, `--mode real` and `--mode install` run the tests that need a browser, another real program or a
// package registry.
export default defineConfig(({ mode }) => ({
  test: {
    include: [`test/**/*.${mode}.ts`],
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
