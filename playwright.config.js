import { defineConfig } from "@playwright/test";
import { executablePath } from "./web/tests/browser.js";

export default defineConfig({
  testDir: "web/tests",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "line",
  use: { viewport: { width: 1440, height: 800 }, launchOptions: { executablePath } },
});
