import { byId, type View } from "./dom.ts";

/** Calls `onKey` with each letter or digit pressed in a view. It gives false for a key that it does not use. */
export function listenForKeys(view: View, onKey: (key: string, isHeld: boolean) => boolean): void {
  document.addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === "text";
    if (byId(view).hidden || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (isTyping && key !== "Escape") return;
    // On a Korean or Russian keyboard, the key's place stands for the Latin letter.
    const name = /^[ -~]+$/.test(key) ? key : code.replace(/^(?:Key|Digit)/, "");
    if (onKey(name.toLowerCase(), event.repeat)) event.preventDefault();
  });
}

/** Calls `leave` when Tab or Shift+Tab is about to leave a card, so that it can go on from the card's link. */
export function onTabOut(card: HTMLElement, leave: () => void): void {
  card.onkeydown = (event) => {
    if (event.key !== "Tab") return;
    const controls = [...card.querySelectorAll("button:enabled, input")];
    const edges = event.shiftKey ? [card, controls[0]] : [controls.at(-1)];
    if (!edges.includes(event.target as Element)) return;
    // Backwards, the link itself is the next stop.
    if (event.shiftKey) event.preventDefault();
    leave();
  };
}
