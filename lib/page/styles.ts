// Style sheets that are made in script pass a Content-Security-Policy that forbids inline styles.

export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export const TITLE_ATTRIBUTE = "data-crosslinker-title";

/** An inline block is not underlined with its link. */
export const PAGE_STYLES = `
[${TITLE_ATTRIBUTE}]::after {
  content: attr(${TITLE_ATTRIBUTE});
  display: inline-block;
  margin: 0 0.2em 0 0.3em;
  font: 0.7em sans-serif;
  text-indent: 0;
}`;

/**
 * The card is dark where the page's text is light, so it follows a site's own switch as well as the system's. A browser
 * that cannot work that out uses the system's colours. The summary's lines are kept free while it loads, so that nothing
 * moves under the reader's finger.
 */
export const CARD_STYLES = `
:host {
  all: initial;
  color: inherit;
  position: fixed;
  z-index: 9999;
  width: min(340px, 100vw - 32px);
}
div {
  max-height: inherit;
  box-sizing: border-box;
  overflow: auto;
  padding: 12px 16px;
  border: 1px solid #8886;
  border-radius: 10px;
  box-shadow: 0 4px 20px #0003;
  background: Canvas;
  background: lch(from currentColor clamp(14, (60 - l) * 999, 100) 0 0);
  font: 0.875rem / 1.6 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
div > * {
  color: CanvasText;
  color: lch(from currentColor clamp(12, (l - 60) * 999, 92) 0 0);
}
a {
  display: block;
  padding: 4px 0;
  text-decoration: none;
}
a:hover b {
  text-decoration: underline;
}
b {
  font-weight: 400;
}
small {
  display: inline-block;
  min-width: 4.5em;
  margin-inline-end: 0.4em;
  font-size: 0.75rem;
  opacity: 0.75;
}
a:first-child b {
  display: block;
  font-size: 1.125rem;
  font-weight: 700;
}
p {
  display: -webkit-box;
  height: 6.4em;
  margin: 0 0 8px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}
p:lang(ko) {
  word-break: keep-all;
}
p[hidden] {
  display: none;
}
p + a {
  padding-top: 8px;
  border-top: 1px solid #8886;
}`;
