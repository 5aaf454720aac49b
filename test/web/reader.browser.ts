import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { folderWith } from "../cli/folder.ts";
import { anchorsOf, run, serve } from "../e2e/cli.ts";
import {
  anchor,
  button,
  download,
  eventually,
  focused,
  inEachBrowser,
  inspect,
  PHONE,
  press,
  wordsOf,
} from "./browsers.ts";
import { drop, GEORGIA, link, linked, NAMES, openFile, reject, textOf } from "./serve-page.ts";

const server = await serve();
afterAll(server.stop);

inEachBrowser((openPage) => {
  const open = (settings?) => openPage(server.url, settings);

  it("shows links in place, and a card that helps an editor decide, accessibly", async () => {
    const page = await open({ locale: "ja" });
    await button(page, "Try an example").click();
    for (const name of ["Korean", "Japanese", "Chinese"]) await page.getByRole("checkbox", { name }).check();
    await page.getByLabel("Chinese script").selectOption("zh-TW");
    await inspect(page, "editor");
    await link(page);
    expect(await page.locator("#read-as").innerText()).toBe("Read as English · Markdown");
    await anchor(page, "Java").click();
    await eventually(textOf(page, "#meanings")).toMatch(
      /ジャワ島 Java.*(island|島).*(programming language|プログラミング言語)/s,
    );
    expect(await page.locator("#articles a").allTextContents()).toEqual(["자와섬", "ジャワ島", "爪哇島"]);
    expect(await page.locator("#reasons").innerText()).toMatch(/goes with .*Sri Lanka.*deserves a link/s);
    await inspect(page, "card");

    const linkedAgain = page.waitForResponse(`${server.url}/reader/link`);
    await page.getByRole("radio", { name: "programming language" }).click();
    await (await linkedAgain).finished();
    const reasons = await page.locator("#reasons").innerText();
    expect(reasons).toMatch(
      /^You chose this meaning in place of Java\.\s+Of the \d+ links on “Java” in the index, \d+%/,
    );
    expect(reasons).not.toContain("Sri Lanka");
    await page.emulateMedia({ colorScheme: "dark" });
    await inspect(page, "card-dark");
    expect(await page.getByRole("radio").nth(1).isChecked()).toBe(true);
  });

  it("starts at the command line's threshold in each style, and moves it with no request", async () => {
    const page = await open({ locale: "ja" });
    await button(page, "Try an example").click();
    const input = await page.locator("#text").inputValue();
    const expectAsCommand = async (flags) => {
      const { stdout } = await run(`link --to ja --input-format markdown --format json ${flags}`, { input });
      expect((await linked(page)).sort()).toEqual(anchorsOf(JSON.parse(stdout)));
    };
    await link(page);
    await expectAsCommand("--style reader");
    await button(page, "Edit").click();
    await page.getByLabel("Style").selectOption("editor");
    await link(page);
    await expectAsCommand("--style editor");
    page.on("request", () => expect.unreachable());
    for (const score of ["0", "0.8"]) {
      await page.getByRole("slider").fill(score);
      await expectAsCommand(`--style editor --min-score ${score}`);
    }
  });

  it("brings the review back after a reload, and after Back", async () => {
    const page = await open();
    await link(page, NAMES, "0.01");
    await reject(page, "France");
    await page.reload();
    await eventually(() => wordsOf(page, "rejected")).toEqual(["France"]);
    expect(await page.getByRole("slider").inputValue()).toBe("0.01");
    await page.goto(`${server.url}/icon.svg`);
    await page.evaluate(() => history.back());
    await eventually(() => wordsOf(page, "rejected").catch(() => [])).toEqual(["France"]);
    await page.evaluate(() => history.back());
    await page.locator("#editor").waitFor();
    expect(await page.locator("#text").inputValue()).toBe(NAMES);
  });

  it("lists the meaning that was rejected, in a list that the command line obeys", async () => {
    const page = await open();
    await link(page, GEORGIA, "0");
    await anchor(page, "Georgia").click();
    await page.getByRole("radio", { name: "Georgia (country)" }).click();
    await button(page, "Reject").click();
    await reject(page, "United States");
    const { name, text } = await download(page, "Never-link list");
    expect(text).toBe("Georgia (country)\nUnited States\n");
    const settings = { cwd: folderWith({ [name]: text }), input: GEORGIA };
    const { stdout } = await run(`link --to en --min-score 0 --format json --never-link ${name}`, settings);
    expect(anchorsOf(JSON.parse(stdout))).toEqual((await linked(page)).concat("Georgia").sort());
  });

  it("keeps the same links after a switch, an undo of something else and a reload", async () => {
    const page = await open();
    await link(page, "We left the USA for France in May. By June we missed the United States.", "0");
    await anchor(page, "USA").click();
    await press(page, "s");
    await page.getByLabel("Article").fill("Japan");
    await press(page, "Enter");
    await page.locator("#search-results button", { hasText: /^Japan/ }).click();
    await reject(page, "France");
    await press(page, "u");
    await eventually(() => linked(page)).toEqual(["USA", "France"]);
    await page.reload();
    await eventually(() => linked(page)).toEqual(["USA", "France"]);
  });

  it("restores a link that the threshold has passed, and never loses the keyboard's place", async () => {
    const page = await open();
    await link(page, NAMES, "0");
    await reject(page, "France");
    await page.getByRole("slider").fill("1");
    await button(page, "Restore").click();
    await press(page, "Escape");
    expect([await linked(page), await focused(page)]).toEqual([["France"], "France"]);

    await page.getByRole("slider").fill("0");
    await anchor(page, "France").focus();
    await press(page, "Enter", "Shift+Tab");
    expect(await focused(page)).toBe("France");
    await press(page, "Enter");
    await button(page, "Next").focus();
    await press(page, "Tab");
    expect([await focused(page), await page.getByRole("dialog").count()]).toEqual(["Brazil", 0]);
  });

  it("works by keyboard alone", async () => {
    const page = await open();
    await page.locator("#editor").waitFor();
    await press(page, "Tab");
    await page.keyboard.insertText(NAMES);
    await press(page, "Control+Enter");
    await page.locator("#reader").waitFor();
    await page.getByRole("slider").press("Home");
    await press(page, "n", "a", "r", "n", "r");
    expect([await wordsOf(page, "approved"), await wordsOf(page, "rejected")]).toEqual([
      ["Japan"],
      ["France", "Kenya"],
    ]);
    await press(page, "u");
    await eventually(() => wordsOf(page, "pending")).toEqual(["Brazil", "Kenya"]);
    expect(await page.locator("#card-title").innerText()).toBe("Kenya");
  });

  it("says why there are no links", async () => {
    const page = await open();
    await link(page, "We sat down and then we stood up again.");
    expect(await page.locator("#notices").innerText()).toMatch(/no links\. Read as English, the text has no phrase/);
    await button(page, "Edit").click();
    await link(page, NAMES, "1");
    expect(await page.locator("#notices").innerText()).toMatch(/no links\. No phrase scores as high as the threshold/);
  });

  it.each([
    ["inside a link", 12],
    ["at a link's first letter", 1],
  ])("lets a selection start %s", async (_where, pixels) => {
    const page = await open();
    await link(page, NAMES, "0");
    const [from, to] = await Promise.all(["France", "Brazil"].map((text) => anchor(page, text).boundingBox()));
    await page.mouse.move(from.x + pixels, from.y + 8);
    await page.mouse.down();
    await page.mouse.move(to.x + 20, to.y + 8, { steps: 4 });
    await page.mouse.up();
    await button(page, "Link the selection").click();
    await eventually(() => page.getByLabel("Phrase in the text").inputValue()).toBe("France met with Brazil");
  });

  it("touches only its own anchor when a link in a long text is decided", async () => {
    const page = await open();
    await openFile(page, "long.txt", `${NAMES}\n\n${"Then we sat down for a while.\n\n".repeat(5000)}${GEORGIA}`);
    await link(page, undefined, "0");
    await page.evaluate(() => {
      window.touched = new Set();
      const note = ({ target }) => window.touched.add(target.closest("a, article").textContent);
      const observer = new MutationObserver((records) => records.forEach(note));
      observer.observe(document.getElementById("document"), { subtree: true, childList: true, attributes: true });
    });
    await reject(page, "France");
    expect(await page.evaluate(() => [...window.touched])).toEqual(["France"]);
  });

  it("fits a phone, with a long file name in Shift_JIS, and keeps the open link above its card", async () => {
    const page = await open(PHONE);
    const name = `${"quarterly_report_".repeat(8)}.txt`;
    await drop(page, name, [
      ...Buffer.from(`${"1".repeat(400)}\n\n`),
      ...Buffer.from("93fa967b82c68374838983938358", "hex"),
    ]);
    await page.getByLabel("The file's encoding").selectOption("Shift_JIS");
    await page.locator("#file-name").getByText(name).waitFor();
    await page.getByLabel("Written in").selectOption("ja");
    await inspect(page, "phone-editor");
    await link(page, undefined, "0");
    await anchor(page, "フランス").click();
    const [words, card] = [await anchor(page, "フランス").boundingBox(), await page.getByRole("dialog").boundingBox()];
    expect(words.y).toBeGreaterThan(0);
    expect(words.y + words.height).toBeLessThan(card.y);
    await inspect(page, "phone-card");
  });

  it("shows a document's markup as text or not at all", async () => {
    const page = await open();
    const markup = `<script>document.title="ran"</script><img src=x onerror="document.title='ran'"><style>*{display:none}</style>`;
    await link(page, `${markup}<p>${NAMES} &lt;img src=y&gt;`);
    expect(await page.locator("#document").innerText()).toContain("<img src=y>");
    expect([await page.locator("#document :is(script, img, style)").count(), await page.title()]).toEqual([
      0,
      "crosslinker",
    ]);
  });

  it("refuses a call from another site's page", async () => {
    const form = `<!doctype html><form method="post" action="${server.url}/link"><button>Send</button></form>`;
    const other = createServer((_request, response) => response.setHeader("content-type", "text/html").end(form));
    await once(other.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => other.close().closeAllConnections());
    const page = await openPage(`http://127.0.0.1:${other.address().port}`);
    const [response] = await Promise.all([page.waitForResponse(`${server.url}/link`), button(page, "Send").click()]);
    expect(response.status()).toBe(403);
  });
});
