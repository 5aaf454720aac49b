export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Makes an element. A string child is always text, so nothing in a document or a title can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function quiet(text: string): HTMLElement {
  return element("span", { className: "quiet" }, text);
}

/** A double click counts once. Its second click would withdraw the decision, or land on what took the button's place. */
export function onSingleClick(button: HTMLElement, act: () => void): void {
  button.onclick = ({ detail }) => {
    if (detail <= 1) act();
  };
}

const VIEWS = ["editor", "site", "concepts", "reader"] as const;
export type View = (typeof VIEWS)[number];

export function showView(shown: View): void {
  for (const view of VIEWS) byId(view).hidden = view !== shown;
}

/** Tells a screen reader what just happened. */
export function announce(message: string): void {
  byId("announcement").textContent = message;
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
