// Keeps /saves in IndexedDB, and the same in every tab.
import type { FileSystem } from "starsweep.mjs";
import { isFile, putFile } from "./files.ts";

export const savesFolder = "/saves";

/** A file as it is stored, and as other tabs are told of it. With no bytes, it has been removed. */
interface SavedFile {
  path: string;
  bytes?: Uint8Array;
  written?: number;
}

const forbidden = "this browser does not let the page store anything";

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function causeOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "the browser's storage is full" : `the browser's storage failed (${error})`;
}

export class Saves {
  readonly #files: FileSystem;
  readonly #warn: (message: string) => void;
  readonly #otherTabs = new BroadcastChannel("starsweep saves");
  readonly #unsaved = new Set<string>();

  #database: IDBDatabase | undefined;
  #trouble = "";
  #scheduled = false;
  #askedToLast = false;

  constructor(files: FileSystem, warn: (message: string) => void) {
    this.#files = files;
    this.#warn = warn;
    files.mkdirTree(savesFolder);
  }

  async load(): Promise<void> {
    this.#otherTabs.onmessage = (message: MessageEvent<SavedFile[]>) =>
      message.data.forEach((file) => this.#takeIn(file));

    try {
      const database = await this.#open();
      const all = await outcome(database.transaction("files").objectStore("files").getAll());
      all.forEach((file: SavedFile) => this.#takeIn(file));
    } catch {
      // What could not be read must not be written over.
      this.#database = undefined;
      this.#trouble = forbidden;
    }
  }

  /** All that one frame changes is saved together or not at all, as soon as the frame is over. */
  keep(path: string): void {
    this.#unsaved.add(path);
    this.#schedule();
  }

  /** Asking has it try again. */
  trouble(): string {
    this.#schedule();
    return this.#trouble;
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open("starsweep", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
    this.#database = await outcome(request);

    // Safari drops the connection of a page that has been in the background.
    this.#database.onclose = () => this.#open().catch(() => {});
    return this.#database;
  }

  #takeIn({ path, bytes, written = 0 }: SavedFile): void {
    if (this.#unsaved.has(path)) {
      return;
    }
    if (bytes) {
      putFile(this.#files, path, bytes);
      this.#files.utime(path, written, written);
    } else if (isFile(this.#files, path)) {
      this.#files.unlink(path);
    }
  }

  #schedule(): void {
    if (!this.#scheduled && this.#unsaved.size > 0 && this.#database) {
      const database = this.#database;
      this.#scheduled = true;
      queueMicrotask(() => {
        this.#scheduled = false;
        void this.#save(database);
      });
    }
  }

  async #save(database: IDBDatabase): Promise<void> {
    const changes = [...this.#unsaved].map((path) => this.#asItStands(path));
    this.#unsaved.clear();

    try {
      await commit(database, changes);
      this.#trouble = "";
      this.#otherTabs.postMessage(changes);
    } catch (error) {
      changes.forEach(({ path }) => this.#unsaved.add(path));
      if (this.#trouble === "") {
        this.#warn(`Cannot save. ${savesFolder}: cannot write: ${causeOf(error)}`);
      }
      this.#trouble = causeOf(error);
      return;
    }

    // Once there is a score to lose, the browser is asked not to clear it away to make room.
    if (!this.#askedToLast && changes.some(({ path }) => path === `${savesFolder}/scores.toml`)) {
      this.#askedToLast = true;
      void navigator.storage?.persist?.().catch(() => {});
    }
  }

  #asItStands(path: string): SavedFile {
    const files = this.#files;
    return isFile(files, path)
      ? { path, bytes: files.readFile(path), written: files.stat(path).mtime.getTime() }
      : { path };
  }
}

function commit(database: IDBDatabase, changes: SavedFile[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);

    const store = transaction.objectStore("files");
    changes.forEach((file) => (file.bytes ? store.put(file) : store.delete(file.path)));

    // Without this it would wait to hear from the page again, which may be closing.
    transaction.commit();
  });
}
