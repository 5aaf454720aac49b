import { Card } from "./card.ts";
import { shownTargets } from "./links.ts";

/** A pointer that only passes over a link opens nothing, and one on its way to the card closes nothing. */
const HOVER_MS = 300;

let card: Card | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The link under a finger, whose card was not yet open. */
let firstTapped: HTMLAnchorElement | undefined;

function linkOf({ target }: Event): HTMLAnchorElement | undefined {
  const link = (target as Element).closest?.("a");
  return link && shownTargets(link) ? link : undefined;
}

/** Opens a link's card in place of any other. Without a link, it only closes. */
function show(link?: HTMLAnchorElement, pointerY?: number): void {
  clearTimeout(timer);
  if (card?.link === link) return;
  const last = card;
  // The link takes the focus back while its card still counts as open, or that would open it again.
  if (last && document.activeElement === last.host) last.link.focus({ preventScroll: true });
  last?.close();
  const targets = link?.isConnected && shownTargets(link);
  card = link && targets ? new Card(link, targets, pointerY) : undefined;
}

/** The link that an event is on, or whose card it is in. */
const ownerOf = (event: Event): HTMLAnchorElement | undefined =>
  event.target === card?.host ? card.link : linkOf(event);

function on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  // In the capture phase, a site's own handlers cannot hide an event, and any element's scrolling is seen.
  addEventListener(type, listener, true);
}

/** Closes a card whose link has left the page, or leads elsewhere now. */
export function dropOutdatedCard(): void {
  if (card && !(card.host.isConnected && card.link.isConnected && card.url === shownTargets(card.link)?.[0].url))
    show();
}

/** Opens cards on hover, on focus and on a first tap. */
export function listenForGestures(): void {
  on("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    const link = ownerOf(event);
    clearTimeout(timer);
    // A card that the keyboard opened stays, wherever the mouse rests.
    if (link || !(card?.link.matches(":focus-visible") || document.activeElement === card?.host)) {
      timer = setTimeout(show, HOVER_MS, link, event.clientY);
    }
  });
  on("pointerdown", (event) => {
    const link = ownerOf(event);
    firstTapped = event.pointerType !== "mouse" && link !== card?.link ? link : undefined;
    if (!link) show();
  });
  on("click", (event) => {
    if (firstTapped && firstTapped === linkOf(event)) {
      event.preventDefault();
      show(firstTapped, event.clientY);
    }
    firstTapped = undefined;
  });
  on("focusin", (event) => {
    const link = ownerOf(event);
    if (!link || link.matches(":focus-visible")) show(link);
  });
  on("keydown", ({ key }) => {
    firstTapped = undefined;
    if (key === "Escape") show();
  });
  for (const type of ["scroll", "resize"] as const) on(type, () => card?.place());
}
