import { anchor, button, wordsOf } from "./browsers.ts";

export const NAMES = "Japan and France met with Brazil and Kenya.";
export const GEORGIA = "Atlanta is the capital of Georgia, in the United States.";

export async function link(page, text?, threshold?) {
  if (text) await page.locator("#text").fill(text);
  await button(page, "Link").click();
  await page.locator("#reader").waitFor();
  if (threshold) await page.getByRole("slider").fill(threshold);
}

/** `content` is text, a list of bytes, or a size. */
export async function drop(page, name, content) {
  await page.locator("#editor:visible, #reader:visible").waitFor();
  await page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      const file = new File([typeof content === "string" ? content : new Uint8Array(content)], name);
      // A folder arrives as a file that cannot be read.
      if (!name.includes(".")) file.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );
}

export async function openFile(page, name, content) {
  await drop(page, name, content);
  await page.locator("#file-name").getByText(name).waitFor();
}

export async function reject(page, words) {
  await anchor(page, words).click();
  await button(page, "Reject").click();
}

export const linked = (page) => wordsOf(page, "linked");
export const textOf = (page, selector) => () => page.locator(selector).innerText();
