import { expect, it, onTestFinished } from "vitest";
import { serve } from "../e2e/cli.ts";
import { knowing, startModel } from "../second-reader/model-server.ts";
import { anchor, button, download, eventually, inEachBrowser, inspect, press, wordsOf } from "./browsers.ts";

const TEXT = "Japan and France met with Brazil over our usual drink.";

inEachBrowser((open) => {
  it("has a model read a pasted text once, lets a person overrule it, and never links unchecked when it fails", async () => {
    const model = await startModel(knowing({ Japan: "Japan", Brazil: "Brazil", "usual drink": "Tea" }));
    const server = await serve(model.flags);
    onTestFinished(server.stop);
    const page = await open(server.url);
    await page.locator("#text").fill(TEXT);
    await page.getByLabel("Written in").selectOption("en");
    model.faults.push({ status: 401 });
    await button(page, "Link").click();
    await eventually(() => page.locator("#problem").innerText()).toContain("CROSSLINKER_MODEL_KEY");
    await inspect(page, "editor-model");

    await button(page, "Link").click();
    await eventually(() => wordsOf(page, "linked")).toEqual(["Japan", "Brazil", "usual drink"]);
    await anchor(page, "Brazil").click();
    await eventually(() => page.locator("#reasons").innerText()).toContain("The model stand-in");
    await press(page, "r");
    await page.reload();
    await eventually(() => wordsOf(page, "linked")).toEqual(["Japan", "usual drink"]);
    expect((await download(page, "Download .html")).text).toMatch(/Japan<\/a> and France met with Brazil .*wiki\/Tea/);
    expect(model.requests).toHaveLength(2);

    await button(page, "Edit").click();
    await page.getByLabel("Send the prose to stand-in").uncheck();
    await button(page, "Link").click();
    await page.locator("#reader").waitFor();
    expect([await wordsOf(page, "by-model"), await wordsOf(page, "rejected")]).toEqual([[], ["Brazil"]]);
  });
});
