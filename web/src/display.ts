// The canvas: its size in real pixels, fullscreen, and whether there is a GPU behind it.
import type { Program } from "starsweep.mjs";
import type { Game } from "./game.ts";

export function hasGpu(): boolean {
  const gl = document
    .createElement("canvas")
    .getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const facts = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = String(facts ? gl?.getParameter(facts.UNMASKED_RENDERER_WEBGL) : "");

  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/SwiftShader|llvmpipe|Microsoft Basic/.test(name);
}

export class Display {
  gpuWasLost = false;

  readonly #program: Program;
  readonly #game: Game;
  #asked: boolean | undefined;

  constructor(program: Program, game: Game) {
    this.#program = program;
    this.#game = game;
    program.canvas = document.querySelector("canvas")!;

    // Escape leaves fullscreen, and the browser keeps the key to itself.
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && this.#asked === undefined) {
        game.away();
      }
      this.#asked = undefined;
    });
  }

  /** Rounded as the browser rounds, so that each of ours is exactly one of the screen's. */
  size(): { width: number; height: number } {
    const box = this.#program.canvas.getBoundingClientRect();
    const between = (from: number, to: number) =>
      Math.max(Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio), 1);
    return { width: between(box.left, box.right), height: between(box.top, box.bottom) };
  }

  /** Until the browser has answered, it is what was asked for. */
  get fullscreen(): boolean {
    return this.#asked ?? Boolean(document.fullscreenElement);
  }

  async setFullscreen(fullscreen: boolean): Promise<void> {
    if (fullscreen === this.fullscreen) {
      return;
    }

    this.#asked = fullscreen;
    try {
      await (fullscreen
        ? document.documentElement.requestFullscreen({ navigationUI: "hide" })
        : document.exitFullscreen());
    } catch {
      this.#asked = undefined;
      this.#game.warn("This browser does not let the page fill the screen.");
    }
  }

  renewCanvas(): void {
    const old = this.#program.canvas;
    const canvas = old.cloneNode() as HTMLCanvasElement;
    old.replaceWith(canvas);
    this.#program.canvas = canvas;
    this.gpuWasLost = false;

    // A phone takes the GPU from a page that is in the background.
    canvas.addEventListener("webglcontextlost", () => {
      this.gpuWasLost ||= canvas === this.#program.canvas;
      this.#game.redraw();
    });
  }
}
