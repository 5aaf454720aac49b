import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, firefox } from "playwright-core";
import { afterAll, describe, expect, onTestFinished } from "vitest";

// CHROMIUM and FIREFOX name the browsers where they are not on the PATH. SCREENSHOTS names a folder to save pictures in.

const onPath = (names) => execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

const FIREFOX_DOWNLOADS = mkdtempSync(join(tmpdir(), "crosslinker-"));
afterAll(() => rmSync(FIREFOX_DOWNLOADS, { recursive: true, force: true }));

/** Each browser starts without updates or telemetry, and can resolve no host name. */
const LAUNCHERS = {
  Chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath(["chromium"]),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    }),
  // This channel drives an ordinary Firefox, through WebDriver BiDi. Playwright 1.66 needs more of it than ESR 153 has.
  Firefox: () =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]),
      downloadsPath: FIREFOX_DOWNLOADS,
      firefoxUserPrefs: {
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "app.update.disabledForTesting": true,
        "app.normandy.enabled": false,
        "datareporting.healthreport.uploadEnabled": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "datareporting.usage.uploadEnabled": false,
        "toolkit.telemetry.enabled": false,
        "dom.push.connection.enabled": false,
      },
    }),
};

/**
 * Declares the tests once for each browser. They are given `open(url, settings)`, whose page fails its test if it
 * throws, breaks its content policy, or asks any other host for anything.
 */
export function inEachBrowser(declare) {
  describe.each(Object.keys(LAUNCHERS))("in %s", (name) => {
    let browser: Promise<Browser> | undefined;
    afterAll(async () => (await browser)?.close());
    declare(async (url, settings = {}) => {
      browser ??= LAUNCHERS[name]();
      const page = await (await browser).newPage({ locale: "en", viewport: { width: 1180, height: 720 }, ...settings });
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => /policy|trusted/i.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().includes("//127.0.0.1:") || faults.push(request.url()));
      onTestFinished(async () => {
        await page.context().close();
        expect(faults).toEqual([]);
      });
      await page.goto(url);
      return page;
    });
  });
}

export const PHONE = { viewport: { width: 390, height: 760 } };

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const anchor = (page, text) => page.locator("#document a", { hasText: text });
export const wordsOf = (page, standing) => page.locator(`#document a.${standing}`).allTextContents();
export const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const isFirefox = (page) => page.context().browser().browserType().name() === "firefox";

/** Presses a button, and gives the file that it saves. Firefox saves the file, but its driver tells of no download. */
export async function download(page, label) {
  if (!isFirefox(page)) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }
  await button(page, label).click();
  const saved = () => readdirSync(FIREFOX_DOWNLOADS).filter((name) => !name.endsWith(".part"));
  const read = (name) => readFileSync(join(FIREFOX_DOWNLOADS, name), "utf8");
  await eventually(() => saved().map(read).join("")).not.toBe("");
  const [name] = saved();
  const text = read(name);
  rmSync(join(FIREFOX_DOWNLOADS, name));
  return { name, text };
}

/** Selects words of the prose, as dragging over them does. */
export function select(page, words) {
  return page.evaluate((words) => {
    const walker = document.createTreeWalker(document.getElementById("document"), NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(words));
    const node = walker.currentNode;
    const at = node.data.indexOf(words);
    getSelection().setBaseAndExtent(node, at, node, at + words.length);
  }, words);
}

/** Checks the page as it stands with axe-core's WCAG and best-practice rules, and that it fits the window. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map(({ target }) => target)}`)).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
  expect(await overflow(page), name).toBe(0);
  // In Firefox, taking a picture breaks the page's content policy.
  if (process.env.SCREENSHOTS && !isFirefox(page))
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}
