import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { anchorsOf, jsonLines, run } from "../e2e/cli.ts";
import { button, eventually, focused, inEachBrowser, inspect, PHONE, press, wordsOf } from "./browsers.ts";
import { decided, OPTIONS, openCard, POSTS, refocus, reviewing, rows, textOf } from "./site-page.ts";

const SITE = {
  "posts/a.md": "It was a long year. Japan and France met with Kenya. Nothing came of it.\n",
  "posts/b.md": "We flew from Kenya to Japan.\n",
  "posts/c.md": "We called it Japan.\n",
};

const concept = (page) => eventually(() => page.locator(".concept .meaning > :first-child").innerText());
const mentions = (page) => () => page.locator("#mentions li a").allTextContents();
const published = async (cwd) =>
  jsonLines((await run(`link ${OPTIONS} --approved-only --format json posts`, { cwd })).stdout).map(anchorsOf);

inEachBrowser((open) => {
  it("takes a site through review by concept, with single mentions picked out, and the build then obeys", async () => {
    const { cwd, url } = await reviewing(SITE);
    const page = await open(url);
    await button(page, "Review by concept").click();
    await concept(page).toBe("Japan");
    await textOf(page, "#concepts-tally").toBe("3 concepts left, with 6 links");
    expect(await page.locator(".sentence").allTextContents()).toContain("Japan and France met with Kenya.");
    const sureness = (await page.locator("#mentions li .quiet").allTextContents()).map((text) =>
      Number.parseInt(text, 10),
    );
    expect(sureness).toEqual(sureness.toSorted((a, b) => a - b));

    await press(page, String((await mentions(page)()).indexOf("posts/c.md") + 1));
    expect(await button(page, "Always").isDisabled()).toBe(true);
    await inspect(page, "concepts");
    await press(page, "a", "u");
    await button(page, "Approve 2 of 3").waitFor();
    await press(page, "a");
    await eventually(mentions(page)).toEqual(["posts/c.md"]);
    await press(page, "r", "r", "u");
    await concept(page).toBe("Kenya");
    await press(page, "y", "e");
    await textOf(page, "#concepts-status").toMatch(/^Nothing is left/);
    await press(page, "a");

    writeFileSync(join(cwd, "posts/d.md"), "Next year Kenya plays France and Brazil.\n");
    expect(await published(cwd)).toEqual([["Japan", "Kenya"], ["Japan", "Kenya"], [], ["Kenya"]]);
    await refocus(page);
    await concept(page).toBe("Brazil");
  });

  it("lets concepts with few mentions share a screen", async () => {
    const { cwd, url } = await reviewing(SITE);
    const page = await open(`${url}#concepts`);
    await concept(page).toBe("Japan");
    await press(page, "m", "6");
    expect([await page.locator(".concept").count(), await button(page, "Always").isDisabled()]).toEqual([3, true]);
    await inspect(page, "shared-screen");
    await press(page, "a");
    await concept(page).toBe("France");
    await press(page, "r");
    await textOf(page, "#concepts-status").toMatch(/^Nothing is left/);
    expect(await published(cwd)).toEqual([["Japan", "Kenya"], ["Japan", "Kenya"], ["Japan"]]);
  });

  it("opens a mention in its document and comes back to its concept, on a phone", async () => {
    const { url } = await reviewing(SITE);
    const page = await open(`${url}#concepts`, PHONE);
    await concept(page).toBe("Japan");
    await button(page, "Next").click();
    await concept(page).toBe("Kenya");
    await inspect(page, "phone-concepts");
    await page.getByRole("link", { name: "posts/a.md" }).click();
    await openCard(page).toEqual(["Kenya"]);
    await button(page, "Reject").click();
    await page.evaluate(() => history.back());
    await eventually(mentions(page)).toEqual(["posts/b.md"]);
  });

  it("puts a concept back when its decisions cannot be saved", async () => {
    const { url, file } = await reviewing(SITE);
    const page = await open(`${url}#concepts`);
    await concept(page).toBe("Japan");
    writeFileSync(file, "{broken\n");
    await press(page, "a");
    await textOf(page, "#problem").toContain("links.jsonl, line 1");
    await concept(page).toBe("Japan");
    await textOf(page, "#concepts-tally").toBe("3 concepts left, with 6 links");
  });

  it("shows a model's decisions, lists those that the linker disputes, and lets a person replace them", async () => {
    const says = (phrase, verdict, title = phrase) => decided("posts/a.md", phrase, verdict, { title, model: "m-1" });
    const decisions = says("Japan", "approved") + says("France", "rejected") + says("long year", "added", "Tea");
    const { cwd, url, saved } = await reviewing({ ...SITE, "links.jsonl": decisions });
    const page = await open(url);
    await page.getByLabel("Only where the model and the linker disagree").check();
    await eventually(rows(page)).toEqual(["posts/a.md 3 0 0 2"]);
    await inspect(page, "site-model");
    await button(page, "Review by concept").click();
    await textOf(page, "#concepts-tally").toBe("2 concepts left, with 2 links");
    await textOf(page, "#mentions").toMatch(/The model m-1 (added|dropped) this link, against the linker/);

    await page.getByRole("link", { name: "All documents" }).click();
    await button(page, "Review by document").click();
    await openCard(page).toEqual(["long year"]);
    expect(await wordsOf(page, "by-model")).toEqual(["long year", "Japan", "France"]);
    await textOf(page, "#reasons").toContain("The model m-1 added this link");
    await inspect(page, "model");
    await press(page, "r");
    await openCard(page).toEqual(["France"]);
    await press(page, "a");
    await eventually(() => saved().sort()).toEqual([
      "posts/a.md France approved France",
      "posts/a.md Japan approved Japan",
      "posts/a.md long year rejected Tea",
    ]);
    expect((await published(cwd))[0]).toEqual(["France"]);
  });

  it("filters the list, hides what is done, shows the progress and keeps its place", async () => {
    const name = (number) => `posts/${number % 2 ? "odd" : "even"}-${100 + number}.md`;
    const files = Object.fromEntries(Array.from({ length: 80 }, (_, number) => [name(number), SITE["posts/b.md"]]));
    const { url } = await reviewing({ ...files, "posts/odd-about.md": POSTS["posts/c-about.md"] });
    const page = await open(url);
    await textOf(page, "#done-count").toBe("1 of 81 documents done");
    await page.getByLabel("Filter by path").fill("ODD .md");
    await page.getByLabel("Hide done").check();
    await eventually(rows(page)).toHaveLength(40);
    await page.getByRole("link", { name: name(61) }).click();
    await openCard(page).toEqual(["Kenya"]);
    await press(page, "p");
    await page.getByRole("link", { name: "All documents" }).click();
    await textOf(page, "#done-count").toBe("2 of 81 documents done");
    const top = async () => (await page.getByRole("link", { name: name(63) }).boundingBox()).y;
    expect([await focused(page), (await top()) > 0, (await top()) < 720]).toEqual([name(63), true, true]);
    await page.reload();
    await eventually(rows(page)).toHaveLength(39);
    expect([(await top()) > 0, (await top()) < 720]).toEqual([true, true]);
  });

  it("does not call a site done that has stale decisions or unreadable posts", async () => {
    const stale = decided("posts/c-about.md", "India", "approved");
    const files = {
      "posts/c-about.md": POSTS["posts/c-about.md"],
      "posts/d.md": Buffer.of(0xff),
      "links.jsonl": stale,
    };
    const page = await open((await reviewing(files)).url);
    await textOf(page, "#site-summary").toBe("Left: 1 stale decision and 1 document that cannot be read.");
    await textOf(page, "#done-count").toBe("0 of 2 documents done");
  });

  it("shows the decisions of documents that were moved, and moves them in one step", async () => {
    const old = decided("articles/b.md", "Kenya", "rejected", { before: "We flew from ", after: " to Japan." });
    const { cwd, url, saved } = await reviewing({ ...SITE, "links.jsonl": old });
    const page = await open(url);
    await eventually(rows(page)).toContain("posts/b.md 1 1 0");
    await textOf(page, "#moves").toBe("articles/b.md is now posts/b.md");
    renameSync(join(cwd, "posts/b.md"), join(cwd, "posts/flight.md"));
    await refocus(page);
    await textOf(page, "#moves").toBe("articles/b.md is now posts/flight.md");
    await inspect(page, "moved");
    await button(page, "Move the decisions").click();
    await page.locator("#moved").waitFor({ state: "hidden" });
    expect(saved()).toEqual(["posts/flight.md Kenya rejected Kenya"]);
  });
});
