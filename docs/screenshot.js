// Regenerates screenshot.png from the built site: `cargo xtask dist && node docs/screenshot.js`.

import { join } from "node:path";
import { launch } from "../tests/e2e/support/browser.js";
import { ROOT, serve } from "../tests/e2e/support/server.js";

const site = await serve({ root: process.env.SITE ?? join(ROOT, "dist") });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, colorScheme: "light" });
await page.goto(site.url);
await page.locator("#estimate[data-state=ready]").waitFor({ timeout: 120_000 });
await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
await browser.close();
site.close();
