// @ts-nocheck
import which from "which";

/** A Chromium on the path, or else undefined for Playwright's own. */
export const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
