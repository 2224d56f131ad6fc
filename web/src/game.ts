// The calls that the page makes to the game. src/app/browser/entry.cpp defines them.
import type { Program } from "starsweep.mjs";

export class Game {
  readonly #program: Program;
  #running = false;
  #earlyWarnings: string[] = [];

  constructor(program: Program) {
    this.#program = program;
  }

  /** Returns false, as `frame` does, if the game has failed. */
  start(): boolean {
    this.#running = this.#program.ccall<boolean>("starsweep_start", "boolean", [], []);
    this.#earlyWarnings.splice(0).forEach((message) => this.warn(message));
    return this.#running;
  }

  frame(): boolean {
    this.#running = this.#call<boolean>("frame", "boolean") ?? false;
    return this.#running;
  }

  away(): void {
    this.#call("away", null);
  }

  redraw(): void {
    this.#call("expose", null);
  }

  pointerFreed(): void {
    this.#call("pointer_freed", null);
  }

  mouseButton(name: string, down: boolean): void {
    this.#call("mouse_button", null, name, down);
  }

  drop(path: string): void {
    this.#call("drop", null, path);
  }

  warn(message: string): void {
    if (this.#running) {
      this.#call("warn", null, message);
    } else {
      this.#earlyWarnings.push(message);
    }
  }

  /** Whether a game is running, as opposed to a menu. */
  inAction(): boolean {
    return this.#call<boolean>("in_action", "boolean") ?? false;
  }

  /** Plays a replay through, and gives what `starsweep replay --verify` would print. */
  verify(replay: Uint8Array): string {
    const path = "/tmp/verified.replay";
    this.#program.FS.writeFile(path, replay);
    return this.#call<string>("verify", "string", path) ?? "";
  }

  #call<Result>(name: string, result: string | null, ...values: unknown[]): Result | undefined {
    if (!this.#running) {
      return undefined;
    }
    const types = values.map((value) => typeof value);
    return this.#program.ccall<Result>(`starsweep_${name}`, result, types, values);
  }
}
