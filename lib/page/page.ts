import { dropOutdatedCard, listenForGestures } from "./gestures.ts";
import { pointLinks } from "./links.ts";
import { PAGE_STYLES, sheetOf } from "./styles.ts";

// `crosslinker/page`, the script for a published page. It has no exports, so one file serves as a module and as a
// classic script.

const STARTED = Symbol.for("crosslinker/page");

function start(): void {
  let isDue = false;
  function refresh(): void {
    isDue = false;
    pointLinks();
    dropOutdatedCard();
  }
  // Once a frame at most, and before it is painted.
  function refreshSoon(): void {
    if (!isDue) requestAnimationFrame(refresh);
    isDue = true;
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheetOf(PAGE_STYLES)];
  new MutationObserver(refreshSoon).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["href", "content"],
  });
  addEventListener("languagechange", refreshSoon);
  listenForGestures();
  refresh();
}

// A generator may import it on the server too, and a page may load it twice.
if (typeof document !== "undefined" && !(STARTED in document)) {
  Object.assign(document, { [STARTED]: true });
  start();
}
