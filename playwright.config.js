import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

/** @type {import("@playwright/test").PlaywrightTestConfig} */
const config = {
  testDir: "tests/e2e",
  outputDir: "test-results/chromium",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "list",
  use: { launchOptions, viewport: { width: 1180, height: 820 }, actionTimeout: 10_000, screenshot: "only-on-failure" },
};

export default defineConfig(config);
