export const DEFAULT_MIRROR = "https://dumps.wikimedia.org";

/** Wikimedia's own sites require an e-mail address or a URL in the User-Agent. */
export function isContact(text: string): boolean {
  return /\S@\S+\.\w|https?:\/\/\S+\.\w/i.test(text);
}

/** A mirror needs no contact. */
export function lacksContact({
  mirror = DEFAULT_MIRROR,
  contact = "",
}: {
  mirror?: string;
  contact?: string;
}): boolean {
  return /(?:^|\.)wikimedia\.org\.?$/.test(new URL(mirror).hostname) && !isContact(contact);
}
