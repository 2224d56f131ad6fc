// Fills /assets in the background, one bundle at a time, with what the game is waiting for first.
import type { FileSystem } from "starsweep.mjs";
import type { Bundle } from "./bundle.ts";
import { type Files, fromCache, tryToDownload } from "./download.ts";
import { putFile } from "./files.ts";

export class Assets {
  /** A sentence, while a download is failing. */
  trouble = "";

  readonly #files: FileSystem;
  readonly #all: Bundle[];
  readonly #holding = new Map<string, Bundle>();
  readonly #missing: Set<Bundle>;

  #pictures: Bundle[] = [];
  #music: Bundle | undefined;
  #current: { bundle: Bundle; received: number } | undefined;

  constructor(files: FileSystem, bundles: Bundle[]) {
    this.#files = files;
    this.#all = bundles;
    this.#missing = new Set(bundles);
    for (const bundle of bundles) {
      for (const [name] of bundle.files) {
        this.#holding.set(name, bundle);
        this.#holding.set(name.slice(0, name.indexOf("/")), bundle);
      }
    }
  }

  get complete(): boolean {
    return this.#missing.size === 0;
  }

  /** How far the pictures that were asked for have come, counting the bundle that is in their way. */
  get done(): number {
    let total = 0;
    let received = 0;
    for (const bundle of new Set([...this.#pictures, this.#current?.bundle])) {
      if (bundle) {
        total += bundle.size;
        received += this.#missing.has(bundle) ? 0 : bundle.size;
      }
    }
    return (received + (this.#current?.received ?? 0)) / Math.max(total, 1);
  }

  has(name: string): boolean {
    const bundle = this.#holding.get(name);
    if (!bundle || !this.#missing.has(bundle)) {
      return true;
    }

    if (name.startsWith("music/")) {
      this.#music = bundle;
    } else if (name.startsWith("backdrops/") && !this.#pictures.includes(bundle)) {
      const first = this.#all[bundle.after ?? -1];
      this.#pictures = [...(first ? [first] : []), bundle, ...this.#pictures].filter((one) =>
        this.#missing.has(one),
      );
    }
    return false;
  }

  put(files: Files): void {
    for (const [name, bytes] of files) {
      putFile(this.#files, `/assets/${name}`, bytes);
    }
  }

  async fetchAll(): Promise<void> {
    // Offline, what has been kept must not wait behind what has not.
    for (const bundle of this.#all) {
      this.#arrive(bundle, this.#mayFetch(bundle) ? await fromCache(bundle) : undefined);
    }

    for (let bundle = this.#next(); bundle; bundle = this.#next()) {
      const current = (this.#current = { bundle, received: 0 });
      const files = await tryToDownload(bundle, (received, trouble) => {
        current.received = received;
        this.trouble = trouble;
      });
      this.#current = undefined;

      // One that fails goes to the back of the line.
      this.#missing.delete(bundle);
      this.#missing.add(bundle);
      this.#arrive(bundle, files);
    }
  }

  #arrive(bundle: Bundle, files: Files | undefined): void {
    if (files) {
      this.put(files);
      this.#missing.delete(bundle);
      this.trouble = "";
    }
  }

  #mayFetch(bundle: Bundle): boolean {
    const first = this.#all[bundle.after ?? -1];
    return this.#missing.has(bundle) && !(first && this.#missing.has(first));
  }

  #next(): Bundle | undefined {
    return [...this.#pictures, this.#music, ...this.#missing].find(
      (bundle) => bundle && this.#mayFetch(bundle),
    );
  }
}
