import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { link } from "../link/sample.ts";
import { eventually, inEachBrowser, inspect, isFirefox, PHONE, press } from "../web/browsers.ts";
import { addressOf, cardOn, FRANCE, linkOn, serveSite, serveSummaries, titlesOn } from "./reader.ts";

const ALL = { to: "ja,zh,ko,en", targets: "all" };
const linked = async (text, format = "html") => await link({ text, format }, { ...ALL, format });
const POST = (await linked("<p>We flew from Japan to France, and on to Brazil.</p>")).output;
const STYLES = `
  body { margin: 2rem; font: 18px / 1.6 serif }
  main { overflow: hidden; transform: scale(1) }
  a { color: light-dark(#00c, #9bf) }
  .dark { color-scheme: dark; background: #111; color: oklch(0.9 0 0) }
  .low { padding-top: calc(100vh - 12rem) }`;

/** What Chromium tells a screen reader of a link, beyond its name. */
async function descriptionOf(page, name) {
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  return nodes.find((node) => node.role.value === "link" && node.name.value === name).description.value;
}

/** Firefox's driver cannot tap, so there the page gets a tap's events. */
async function tap(element) {
  if (!isFirefox(element.page())) return element.tap();
  for (const type of ["pointerover", "pointerdown", "click"])
    await element.dispatchEvent(type, { pointerType: "touch" });
}

inEachBrowser((open) => {
  async function visit({ head = "", body = POST, look = "", files = {}, isQuiet, ...settings } = {}) {
    const summaries = await serveSummaries();
    const site = {
      "/index.html": `<!doctype html><html lang="en" class="${look}"><title>Trip</title><link rel="icon" href="/s.css">
        <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/s.css">
        ${isQuiet ? '<meta name="crosslinker:summaries" content="off">' : summaries.meta}
        <script src="/page.js"></script>${head}<main><h1>Trip</h1>${body}<a href="/next">Next</a></main>`,
      "/s.css": STYLES,
      "/page.js": readFileSync(packagePath("dist", "page.js")),
      ...files,
    };
    const page = await open(await serveSite((path) => site[path]), { locale: "ko-KR", ...settings });
    return { page, summaries, france: linkOn(page, "France") };
  }
  const opening = (page) => cardOn(page).locator("p");
  const focusedAddress = (page) =>
    page.evaluate(() => decodeURI((document.activeElement.shadowRoot ?? document).activeElement.getAttribute("href")));

  it.each([
    ["ko-KR", FRANCE["ko-KR"], "프랑스"],
    ["ja", FRANCE.ja, "フランス"],
    ["zh-TW", FRANCE["zh-TW"], "法國"],
    ["zh-CN", FRANCE["zh-CN"], "法国"],
    ["de", FRANCE.ja, "フランス"],
  ])("leads a reader of %s to %s", async (locale, address, title) => {
    const { page, france } = await visit({ locale });
    await eventually(() => addressOf(france)).toBe(address);
    await france.hover();
    await eventually(async () => (await titlesOn(page))[0]).toBe(title);
  });

  it("follows the site's own choice of language as it changes, and shows titles beside the links", async () => {
    const head = '<meta name="crosslinker:language" content="ja"><meta name="crosslinker:titles" content="on">';
    const { page, france } = await visit({ head });
    const beside = () => france.getAttribute("data-crosslinker-title");
    const choose = (tags) =>
      page.locator('meta[name$="language"]').evaluate((meta, tags) => meta.setAttribute("content", tags), tags);
    await eventually(beside).toBe("フランス");
    expect(await france.evaluate((link) => getComputedStyle(link, "::after").display)).toBe("inline-block");
    await inspect(page, "published-titles");
    for (const [tags, address, title] of [
      ["not a/tag, zh_HK", "https://zh.wikipedia.org/zh-hk/法国", "法國"],
      ["zh-Hans-HK", "https://zh.wikipedia.org/zh-hans/法国", "法国"],
      ["en", "https://en.wikipedia.org/wiki/France", null],
      ["", FRANCE["ko-KR"], "프랑스"],
    ]) {
      await choose(tags);
      await eventually(() => addressOf(france)).toBe(address);
      expect(await beside()).toBe(title);
    }
  });

  it.each([
    ["light", {}],
    ["dark", { look: "dark" }],
    ["phone", { look: "low", ...PHONE }],
  ])("opens a card on hover, asks for its summary only then, and moves nothing: %s", async (name, settings) => {
    const { page, summaries, france } = await visit(settings);
    const layout = () =>
      page.evaluate(() =>
        [...document.links, document.body].map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]),
      );
    const summary = Promise.withResolvers();
    summaries.extractOf = () => summary.promise;
    await eventually(() => addressOf(france)).toBe(FRANCE["ko-KR"]);
    const before = await layout();
    expect(summaries.asked).toEqual([]);

    await france.hover();
    await eventually(() => titlesOn(page)).toEqual(["프랑스", "フランス", "法国", "France"]);
    const box = await cardOn(page).boundingBox();
    summary.resolve("프랑스는 서유럽의 나라이다. ".repeat(40));
    await eventually(() => opening(page).textContent()).toMatch(/^프랑스는.{200,300}이다\.$/);
    expect(summaries.asked).toEqual([{ host: "ko.wikipedia.org", title: "프랑스", language: "ko" }]);
    expect([await layout(), await cardOn(page).boundingBox()]).toEqual([before, box]);
    const { width, height } = page.viewportSize();
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(0);
    const background = await cardOn(page)
      .locator("div")
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(background).toBe(name === "dark" ? "lch(14 0 0)" : "lch(100 0 0)");

    await opening(page).hover();
    await inspect(page, `published-${name}`);
    await page.waitForTimeout(400);
    expect(await cardOn(page).count()).toBe(1);
    await page.mouse.move(2, 2);
    await eventually(() => cardOn(page).count()).toBe(0);
  });

  it("works by keyboard, and describes the link to a screen reader", async () => {
    const { page, france } = await visit();
    await eventually(() => addressOf(france)).toBe(FRANCE["ko-KR"]);
    await press(page, "Tab", "Escape", "Tab");
    await eventually(() => opening(page).textContent()).toBe("About 프랑스.");
    expect(await france.getAttribute("aria-describedby")).toBe(await cardOn(page).getAttribute("id"));
    expect([await france.getAttribute("title"), await opening(page).getAttribute("lang")]).toEqual([null, "ko"]);
    if (!isFirefox(page)) expect(await descriptionOf(page, "France")).toMatch(/한국어 프랑스 About 프랑스\. 日本語/);
    await press(page, "Tab");
    expect(await focusedAddress(page)).toBe(FRANCE.ja);
    await press(page, "Escape");
    expect([await focusedAddress(page), await cardOn(page).count()]).toEqual([FRANCE["ko-KR"], 0]);
    expect(await france.getAttribute("aria-describedby")).toBe(null);
    await press(page, "Tab", "Tab", "Tab", "Tab", "Tab");
    expect([await focusedAddress(page), await cardOn(page).count()]).toEqual(["/next", 0]);
  });

  it("opens the card at a first tap, and follows the link at the second", async () => {
    const { page, france } = await visit({ ...PHONE, hasTouch: true });
    await eventually(() => addressOf(france)).toBe(FRANCE["ko-KR"]);
    await page.evaluate(() => {
      window.followed = [];
      document.addEventListener("click", (event) => {
        if (event.target.href && !event.defaultPrevented) window.followed.push(decodeURI(event.target.href));
        event.preventDefault();
      });
    });
    const state = async () => [await cardOn(page).count(), await page.evaluate(() => window.followed)];
    await tap(france);
    await eventually(state).toEqual([1, []]);
    await tap(france);
    await eventually(state).toEqual([1, [FRANCE["ko-KR"]]]);
    await tap(page.locator("h1"));
    await eventually(() => cardOn(page).count()).toBe(0);
  });

  it("keeps a summary as text, and has the titles when there is none or they are turned off", async () => {
    const { page, summaries, france } = await visit();
    const markup = '<img src="/x"><b>bold</b> &amp;';
    summaries.extractOf = (title) => (title === "프랑스" ? markup : undefined);
    await france.hover();
    await eventually(() => opening(page).textContent()).toBe(markup);
    await linkOn(page, "Japan").hover();
    await eventually(() => titlesOn(page)).toEqual(["일본", "日本", "日本", "Japan"]);
    await eventually(() => opening(page).isHidden()).toBe(true);

    const quiet = await visit({ isQuiet: true });
    await quiet.page.evaluate(() => {
      window.fetch = async (address) => void Object.assign(window, { asked: address });
    });
    await quiet.france.hover();
    await eventually(() => titlesOn(quiet.page)).toHaveLength(4);
    expect(await quiet.page.evaluate(() => window.asked)).toBeUndefined();

    // With `fetch` replaced, the default address can be seen without anything being sent.
    await quiet.page.locator('meta[name$="summaries"]').evaluate((meta) => meta.remove());
    await linkOn(quiet.page, "Japan").hover();
    await eventually(() => quiet.page.evaluate(() => decodeURI(window.asked))).toBe(
      "https://ko.wikipedia.org/api/rest_v1/page/summary/일본",
    );
  });

  it("finds the targets of Markdown and MDX links, and of links that arrive later, and leaves others alone", async () => {
    const { outputTargets } = await linked("France", "markdown");
    const [address] = Object.keys(outputTargets);
    const label = /<span.*span>/.exec((await linked("Japan", "mdx")).output)[0];
    const { page, france } = await visit({
      head: '<meta name="crosslinker:targets" content="/t.json"><script type="module" src="/page.js"></script>',
      body: `<a href="${address.toLowerCase()}">France</a> <a href="https://ja.wikipedia.org/wiki/X">${label}</a>
        <a href="https://ja.wikipedia.org/wiki/茶">Tea</a> <a href="/b" data-crosslinker-targets="[">Broken</a>
        <a href="/m" data-crosslinker-targets='[{"language":"ko","title":"a","url":"mailto:a"}]'>Mail</a>`,
      files: { "/t.json": JSON.stringify(outputTargets) },
    });
    await eventually(() => addressOf(france)).toBe(FRANCE["ko-KR"]);
    expect(await Promise.all(["Japan", "Tea", "Broken", "Mail"].map((text) => addressOf(linkOn(page, text))))).toEqual([
      "https://ko.wikipedia.org/wiki/일본",
      "https://ja.wikipedia.org/wiki/茶",
      "/b",
      "/m",
    ]);
    await france.hover();
    await eventually(() => cardOn(page).count()).toBe(1);
    await page.evaluate((href) => {
      const later = Object.assign(document.createElement("a"), { href, textContent: "Later" });
      document.querySelector("main").replaceChildren(later);
    }, address);
    await eventually(() => addressOf(linkOn(page, "Later"))).toBe(FRANCE["ko-KR"]);
  });
});
