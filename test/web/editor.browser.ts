import { afterAll, expect, it } from "vitest";
import { serve } from "../e2e/cli.ts";
import {
  anchor,
  button,
  download,
  eventually,
  focused,
  inEachBrowser,
  inspect,
  press,
  select,
  wordsOf,
} from "./browsers.ts";
import { drop, link, linked, NAMES, openFile, reject, textOf } from "./serve-page.ts";

const server = await serve();
afterAll(server.stop);

inEachBrowser((openPage) => {
  const open = (settings?) => openPage(server.url, settings);

  it("keeps decisions through an edit, and asks before it discards work", async () => {
    const page = await open();
    await link(page, NAMES, "0");
    await reject(page, "France");
    await anchor(page, "Kenya").click();
    await button(page, "Approve").click();
    await button(page, "Edit").click();
    await link(page, `Today ${NAMES.replace("Kenya", "India")}`);
    expect(await wordsOf(page, "rejected")).toEqual(["France"]);
    expect(await page.locator("#stale").innerText()).toContain("“Kenya” as Kenya, approved");

    const asked = [];
    page.on("dialog", (dialog) => (asked.push(dialog.message()) < 3 ? dialog.dismiss() : dialog.accept()));
    await drop(page, "other.txt", "Tea");
    await eventually(() => asked).toEqual(["Open other.txt, and discard the present text and your decisions?"]);
    await button(page, "Edit").click();
    await button(page, "Try an example").click();
    expect(await page.locator("#kept").innerText()).toContain("2 decisions will be kept");
    await button(page, "Try an example").click();
    await eventually(() => page.locator("#text").inputValue()).toContain("history of tea");
    expect([asked.length, await page.locator("#kept").isVisible()]).toEqual([3, false]);
  });

  it("starts a fresh review of a text that is pasted over another, and takes up the old one if it comes back", async () => {
    const page = await open();
    await link(page, NAMES, "0.01");
    await reject(page, "France");
    await button(page, "Edit").click();
    await link(page, "The best wine in the world is still made in France.");
    expect(await wordsOf(page, "rejected")).toEqual([]);
    expect(await page.getByRole("slider").inputValue()).not.toBe("0.01");
    await button(page, "Edit").click();
    await page.locator("#text").fill("");
    await link(page, NAMES);
    expect([await wordsOf(page, "rejected"), await page.getByRole("slider").inputValue()]).toEqual([
      ["France"],
      "0.01",
    ]);
  });

  it("downloads what the view shows, when the text was changed while it was being linked", async () => {
    const page = await open();
    await page.locator("#text").fill(NAMES);
    await page.evaluate(() => {
      const text = document.getElementById("text");
      text.form.requestSubmit();
      text.value = `So ${text.value}`;
      text.dispatchEvent(new Event("input"));
    });
    await page.getByRole("slider").fill("0");
    const { text } = await download(page, "Download .html");
    expect(Array.from(text.matchAll(/<a .*?>(.*?)<\/a>/g), ([, words]) => words)).toEqual(await linked(page));
    expect([await linked(page), text.replace(/<.*?>/g, "")]).toEqual([
      ["Japan", "France", "Brazil", "Kenya"],
      expect.stringContaining(await page.locator("#document").textContent()),
    ]);
  });

  it("offers another try after a wrong encoding, and lets the arrow keys go through the list", async () => {
    const page = await open();
    await link(page, NAMES);
    page.on("dialog", (dialog) => dialog.accept());
    await drop(page, "old.txt", [...Buffer.from("c6fccbdca4c8a5d5a5e9a5f3a5b9", "hex")]);
    const list = page.getByLabel("The file's encoding");
    await list.selectOption("GBK");
    await page.locator("#file-name").getByText("old.txt").waitFor();
    expect(await focused(page)).toBe("encoding");
    await press(page, "ArrowUp");
    await eventually(() => page.locator("#text").inputValue()).toBe("日本とフランス");
    expect([await focused(page), await list.inputValue()]).toEqual(["encoding", "EUC-JP"]);
  });

  it("downloads an NTCIR topic's prose as HTML", async () => {
    const page = await open();
    await openFile(page, "1.xml", `<article><id>1</id><bdy><p>A &amp; <b>B</b>. ${NAMES}</p></bdy></article>`);
    await link(page, undefined, "0");
    const { name, text } = await download(page, "Download .html");
    expect([name, text]).toEqual([
      "1.linked.html",
      expect.stringMatching(/A &amp; B\. <a [^>]*Japan[^>]*>Japan<\/a> and/),
    ]);
  });

  it("links to the language that was ticked, and not to the browser's", async () => {
    const page = await open();
    await page.getByRole("checkbox", { name: "日本語" }).check();
    await link(page, NAMES, "0");
    const hosts = await page.locator("a.linked").evaluateAll((all) => all.map(({ host }) => host));
    expect(new Set(hosts)).toEqual(new Set(["ja.wikipedia.org"]));
  });

  it("forgets a file's name, format and subject when other text replaces it", async () => {
    const page = await open();
    await openFile(page, "page.html", `<p>${NAMES}</p>`);
    await page.getByLabel("Subject").fill("Japan");
    await link(page, "If a<b then Japan wins.", "0");
    expect(await page.locator("#document").innerText()).toBe("If a<b then Japan wins.");
    expect(await linked(page)).toContain("Japan");
    expect((await download(page, "Download .html")).name).toBe("document.linked.html");
  });

  it.each([
    ["Markdown", "We went to Japan.\n\n```\nvisit(France)\n```"],
    ["HTML", "<p>We went to Japan.</p><pre>visit( France )</pre>"],
  ])("recognises pasted %s, and leaves its code alone", async (format, text) => {
    const page = await open();
    await link(page, text, "0");
    expect([await linked(page), await page.locator("#read-as").innerText()]).toEqual([
      ["Japan"],
      `Read as English · ${format}`,
    ]);
  });

  it("refuses in its own terms what it cannot link", async () => {
    const page = await open();
    const problem = () => eventually(textOf(page, "#problem"));
    await drop(page, "book.txt", 13 * 2 ** 20);
    await problem().toBe("book.txt is 13 MB, and a document can be at most 8 MB. Split it into smaller ones.");
    await drop(page, "posts", 0);
    await problem().toMatch(/^posts is a folder/);
    await drop(page, "photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]);
    await problem().toMatch(/^photo\.png is not a text file/);
    await page.locator("#text").fill("甲乙丙");
    await button(page, "Link").click();
    await problem().toBe("The text could be in Japanese or Chinese. Choose its language under “Written in”.");
    await inspect(page, "problem");
    await page.locator("#text").fill(NAMES);
    await page.getByLabel("Subject").fill("No such article");
    await link(page);
    expect(await page.locator("#notices").innerText()).toContain("no article titled “No such article”");
  });

  it("downloads an edited file with its own line endings, and with the links as they were decided", async () => {
    const page = await open({ locale: "ja" });
    await openFile(page, "notes.md", "\ufeff# Notes\r\n\r\nMercury and Venus circle our lamp.\r\nSo does Earth.\n");
    await page.locator("#text").press("Control+End");
    await press(page, "ArrowLeft", "Backspace", "!", "Enter", "x");
    await link(page, undefined, "0");
    await reject(page, "Venus");
    await anchor(page, "Mercury").click();
    await page.getByRole("radio", { name: "Mercury (element)" }).click();
    await select(page, "our lam");
    await button(page, "Link the selection").click();
    await page.getByLabel("Article").fill("太陽");
    await press(page, "Enter");
    await page.locator("#search-results button", { hasText: "Sun" }).click();
    await eventually(() => wordsOf(page, "approved")).toEqual(["Mercury", "our lamp"]);

    const { name, text } = await download(page, "Download .md");
    expect(name).toBe("notes.linked.md");
    expect(decodeURI(text)).toMatch(/\[Mercury\]\(\S+水銀.*?\) and Venus circle \[our lamp\]\(\S+太陽/);
    expect(text.replace(/\[(.*?)\]\(.*?\)/g, "$1")).toBe(
      "\ufeff# Notes\r\n\r\nMercury and Venus circle our lamp.\r\nSo does Earth!\r\nx\n",
    );
  });
});
