// Storage may be full or switched off, and the page works without it.

import { unlessRefused } from "../../base/unless-refused.js";

/** What a reload would lose. It lasts as long as the tab, and a page with other contents does not see it. */
export class Kept {
  private readonly prefix: string;

  constructor(contents: string) {
    let hash = 0;
    for (let i = 0; i < contents.length; i++)
      hash = (Math.imul(hash, 31) + contents.charCodeAt(i)) | 0;
    this.prefix = `latih ${hash} `;
  }

  get(name: string): string | undefined {
    return unlessRefused(() => sessionStorage.getItem(this.prefix + name)) ?? undefined;
  }

  set(name: string, value: string): void {
    unlessRefused(() => {
      // Should the new value be too large, the old one must not come back in its place.
      sessionStorage.removeItem(this.prefix + name);
      sessionStorage.setItem(this.prefix + name, value);
    });
  }
}
