// Tells a game that another tab is playing from one that was cut off. A lock ends with its tab.

const prefix = "starsweep ";

/** The game cannot wait for an answer, so it is given the last one, which is renewed as it changes. */
export class Locks {
  readonly #ours = new Map<string, () => void>();
  readonly #otherTabs = new BroadcastChannel("starsweep locks");
  #theirs = new Set<string>();

  async watch(): Promise<void> {
    this.#otherTabs.onmessage = () => this.#look();
    addEventListener("focus", () => this.#look());
    await this.#look();
  }

  take(folder: string): boolean {
    if (this.#ours.has(folder) || this.#theirs.has(folder)) {
      return false;
    }

    const released = new Promise<void>((release) => this.#ours.set(folder, release));
    const tell = () => this.#otherTabs.postMessage(folder);
    const hold = () => (tell(), released);

    // A page that is not secure has no locks, and a browser may refuse them.
    navigator.locks?.request(prefix + folder, hold).then(tell, () => {});
    return true;
  }

  release(folder: string): void {
    this.#ours.get(folder)?.();
    this.#ours.delete(folder);
  }

  async #look(): Promise<void> {
    const ours = new Set(this.#ours.keys());
    const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
    const folders = held.map(({ name = "" }) => name.slice(prefix.length));
    this.#theirs = new Set(
      folders.filter((folder) => !ours.has(folder) && !this.#ours.has(folder)),
    );
  }
}
