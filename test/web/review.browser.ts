import { appendFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { anchorsOf, jsonLines, run } from "../e2e/cli.ts";
import { startWiki } from "../live/wiki.ts";
import { anchor, button, eventually, inEachBrowser, inspect, PHONE, press, select, wordsOf } from "./browsers.ts";
import { decided, OPTIONS, openCard, POSTS, refocus, reviewing, rows, textOf } from "./site-page.ts";

inEachBrowser((open) => {
  it("takes a site through review with one key a link, and the build then obeys", async () => {
    const { cwd, url, saved } = await reviewing();
    const page = await open(url);
    await eventually(rows(page)).toEqual([
      "posts/a-trade.md 4 0 0",
      "posts/b-travel.md 2 0 0",
      "posts/c-about.md Done 0 0",
    ]);
    await inspect(page, "site");
    await button(page, "Review by document").click();
    await openCard(page).toEqual(["Japan"]);
    await press(page, "a", "r", "n", "e");
    await openCard(page).toEqual(["Brazil"]);
    await inspect(page, "review");
    await press(page, "a", "n");

    await openCard(page).toEqual(["Georgia"]);
    expect(await wordsOf(page, "everywhere")).toEqual(["Kenya"]);
    const other = await page
      .locator("#meanings label:has(:not(:checked))")
      .nth(1)
      .locator(".meaning > :first-child")
      .innerText();
    await press(page, "2");
    await eventually(saved).toEqual([
      "* Kenya rejected Kenya",
      "posts/a-trade.md Brazil approved Brazil",
      "posts/a-trade.md France rejected France",
      "posts/a-trade.md Japan approved Japan",
      `posts/b-travel.md Georgia switched ${other}`,
    ]);
    await press(page, "n");
    await eventually(() => page.locator("#site-summary").innerText()).toMatch(/^No links are left/);

    const { stdout } = await run(`link ${OPTIONS} --approved-only --format json posts`, { cwd });
    expect(jsonLines(stdout).map(anchorsOf)).toEqual([["Brazil", "Japan"], ["Georgia"], []]);
    expect(jsonLines(stdout)[1].links[0].concept.title).toBe(other);
    for (const [name, text] of Object.entries(POSTS)) expect(readFileSync(join(cwd, name), "utf8")).toBe(text);

    await page.getByText("Rejected everywhere:").click();
    await button(page, "Forget Kenya").click();
    await eventually(rows(page)).toContain("posts/b-travel.md 1 1 0");
  });

  it("links a selected or typed phrase by searching the index, on a phone", async () => {
    const { url, saved } = await reviewing();
    const page = await open(`${url}#document=posts/b-travel.md`, PHONE);
    await openCard(page).toEqual(["Kenya"]);
    await inspect(page, "phone-review");
    await select(page, "old home");
    await press(page, "l");
    await page.getByText("The index has nothing called “old home”").waitFor();
    await page.getByLabel("Article").fill("https://en.wikipedia.org/wiki/Kyoto");
    await press(page, "Enter");
    await page.locator("#search-results button").first().waitFor();
    await inspect(page, "phone-search");
    await page.locator("#search-results button").first().click();
    await openCard(page).toEqual(["old home"]);
    expect(saved()).toEqual(["posts/b-travel.md old home added Kyoto"]);

    await button(page, "Add a link").click();
    await page.getByLabel("Phrase in the text").fill("lew");
    await press(page, "Enter");
    await page.getByText("The text has no “lew”.").waitFor();
    await page.getByRole("link", { name: "All documents" }).click();
    await eventually(rows(page)).toContain("posts/b-travel.md 2 1 0");
    await inspect(page, "phone-site");
  });

  it("loses nothing to a second tab or an edit by hand", async () => {
    const { url, file, saved } = await reviewing();
    const [one, two] = [await open(`${url}#document=posts/a-trade.md`), await open(`${url}#document=posts/a-trade.md`)];
    for (const page of [one, two]) await openCard(page).toEqual(["Japan"]);
    await press(one, "a");
    await eventually(saved).toHaveLength(1);
    appendFileSync(
      file,
      '# By hand\n{"document":"posts/a-trade.md","phrase":"Kenya","verdict":"rejected","title":"Kenya"}\n',
    );
    await anchor(two, "Brazil").click();
    await press(two, "r");
    await eventually(saved).toHaveLength(3);
    expect(readFileSync(file, "utf8")).toContain("# By hand");
    await refocus(one);
    await eventually(() => wordsOf(one, "rejected")).toEqual(["Brazil", "Kenya"]);
    expect(await wordsOf(one, "approved")).toEqual(["Japan"]);

    await anchor(two, "Japan").click();
    await press(two, "r");
    await eventually(saved).toContain("posts/a-trade.md Japan rejected Japan");
    await press(one, "u");
    await textOf(one, "#problem").toMatch(/^That was not undone/);
    expect([await wordsOf(one, "rejected"), saved().length]).toEqual([["Japan", "Brazil", "Kenya"], 3]);
  });

  it("names the line of a damaged file, leaves the file alone, and takes the decision back", async () => {
    const { url, file } = await reviewing();
    const page = await open(`${url}#document=posts/a-trade.md`);
    await openCard(page).toEqual(["Japan"]);
    writeFileSync(file, "\n{broken\n");
    await press(page, "a");
    await eventually(() => page.getByRole("alert").innerText()).toContain("links.jsonl, line 2");
    expect([await wordsOf(page, "approved"), await page.locator("#saved").innerText()]).toEqual([[], "Not saved"]);
    expect(readFileSync(file, "utf8")).toBe("\n{broken\n");
    writeFileSync(file, "");
    await refocus(page);
    await textOf(page, "#problem").toBe("");
  });

  it("keeps the page and the file alike when an undo fails, and lets it be tried again", async () => {
    const { cwd, url, file, saved } = await reviewing();
    const page = await open(`${url}#document=posts/a-trade.md`);
    await openCard(page).toEqual(["Japan"]);
    await press(page, "r");
    await eventually(saved).toHaveLength(1);
    // The first stops the change from being saved, and the second stops it from being shown.
    for (const path of [file, join(cwd, "posts/a-trade.md")]) {
      const whole = readFileSync(path);
      writeFileSync(path, Buffer.of(0xff));
      await press(page, "u");
      await textOf(page, "#problem").toContain(path === file ? "links.jsonl" : "not valid");
      writeFileSync(path, whole);
      expect([await wordsOf(page, "rejected"), saved().length]).toEqual([["Japan"], 1]);
    }
    await press(page, "u");
    await eventually(() => wordsOf(page, "rejected")).toEqual([]);
    expect(saved()).toEqual([]);
  });

  it("takes a double click for one, and lets no key too many overturn the last decision", async () => {
    const stale = ["India", "Italy"].map((phrase) => decided("posts/b-travel.md", phrase, "approved")).join("");
    const { url, saved } = await reviewing({ ...POSTS, "links.jsonl": stale });
    const page = await open(`${url}#document=posts/b-travel.md`);
    await openCard(page).toEqual(["Kenya"]);
    // A browser counts clicks by the clock, which a busy machine upsets, so each second click is sent with its count.
    await button(page, "Forget India").click();
    await textOf(page, "#tally").toContain("1 stale");
    await button(page, "Forget Italy").dispatchEvent("click", { detail: 2 });
    await button(page, "Approve").click();
    await button(page, "Approve").dispatchEvent("click", { detail: 2 });
    await press(page, "n", "r", "a", "e");
    await textOf(page, "#tally").toBe("1 stale · 1 approved · 1 rejected");
    await textOf(page, "#saved").toBe("Saved");
    expect(saved().map((line) => line.split(" ", 3).slice(1).join(" "))).toEqual([
      "Georgia rejected",
      "Italy approved",
      "Kenya approved",
    ]);
    await anchor(page, "Georgia").click();
    await press(page, "a");
    await eventually(() => wordsOf(page, "approved")).toEqual(["Kenya", "Georgia"]);
  });

  it("approves the rest of a post with one key, and a link always with another", async () => {
    const { url, saved } = await reviewing();
    const page = await open(`${url}#document=posts/a-trade.md`);
    await openCard(page).toEqual(["Japan"]);
    await press(page, "r", "k", "k", "y", "p");
    await eventually(() => wordsOf(page, "approved")).toEqual(["France", "Brazil", "Kenya"]);
    await eventually(saved).toHaveLength(5);
    await press(page, "u");
    await eventually(() => wordsOf(page, "pending")).toEqual(["France", "Brazil"]);
    await press(page, "p", "n");
    await openCard(page).toEqual(["Georgia"]);
    await anchor(page, "Kenya").click();
    await textOf(page, "#reasons").toContain("in every document where it is read that way");
    await inspect(page, "always");
    await button(page, "Always").click();
    await eventually(() => wordsOf(page, "pending")).toEqual(["Kenya", "Georgia"]);
  });

  it("says so when a rejection everywhere takes an added link with it", async () => {
    const added = decided("posts/b-travel.md", "old home", "added", { title: "Japan" });
    const { url, saved } = await reviewing({ ...POSTS, "links.jsonl": added });
    const page = await open(`${url}#document=posts/a-trade.md`);
    await openCard(page).toEqual(["Japan"]);
    await press(page, "e");
    await textOf(page, "#saved").toContain("also rejected 1 link that you had added or switched");
    expect(saved()).toEqual(["* Japan rejected Japan", "posts/b-travel.md old home rejected Japan"]);
  });

  it("finds a page on Wikipedia that the index lacks, which the build then links without asking", async () => {
    const wiki = await startWiki({ en: { "Old home week": { links: { ja: "帰郷週間" } } }, ja: { 帰郷週間: {} } });
    const { cwd, url } = await reviewing(POSTS, wiki.flags);
    const page = await open(`${url}#document=posts/b-travel.md`);
    await openCard(page).toEqual(["Kenya"]);
    await select(page, "old home");
    await press(page, "l");
    await textOf(page, "#search-status").toMatch(/^1 article/);
    await inspect(page, "live-search");
    await page.locator("#search-results button").click();
    await openCard(page).toEqual(["old home"]);
    const { stdout } = await run(`link ${OPTIONS} --approved-only --format markdown posts/b-travel.md`, { cwd });
    expect(decodeURI(stdout)).toContain("[old home](https://ja.wikipedia.org/wiki/帰郷週間");
  });

  it("shows the decisions whose phrase or document is gone, until they are forgotten", async () => {
    const decisions =
      decided("posts/a-trade.md", "India", "approved") + decided("posts/b-travel.md", "Kenya", "approved");
    const { cwd, url, saved } = await reviewing({ ...POSTS, "links.jsonl": decisions });
    renameSync(join(cwd, "posts/b-travel.md"), join(cwd, "posts/moved.md"));
    const page = await open(url);
    await eventually(rows(page)).toContain("posts/a-trade.md 4 0 1");
    expect(await page.locator("#orphans").textContent()).toContain("posts/b-travel.md");
    await page.getByRole("link", { name: "a-trade" }).click();
    await page.locator("#stale").getByText("“India” as India, approved").waitFor();
    await inspect(page, "stale");
    await button(page, "Forget India").click();
    await eventually(saved).toEqual(["posts/b-travel.md Kenya approved Kenya"]);
  });
});
