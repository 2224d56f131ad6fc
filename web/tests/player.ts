// A browser, and someone to sit at it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, type TestContext } from "node:test";
import { strFromU8 } from "fflate";
import { type BrowserContextOptions, chromium, type Frame, type Page } from "playwright-core";
import { root, Server } from "./server.ts";

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const browser = await chromium.launch({
  executablePath: process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--autoplay-policy=document-user-activation-required", "--enable-unsafe-swiftshader"],
});
const scratch = fs.mkdtempDisposableSync(path.join(os.tmpdir(), "starsweep-web-"));
after(async () => {
  await browser.close();
  scratch.remove();
});

/** A new browser profile with one empty tab. The test fails if a page throws, or calls another host. */
export async function sitDown(test: TestContext, options: BrowserContextOptions = desktop) {
  const server = await new Server().start();
  const context = await browser.newContext(options);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url())) {
      faults.push(`it asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await context.close();
    server.stop();
    assert.deepEqual(faults, []);
  });

  const newTab = async () => new Player(await context.newPage(), `${server.url}play/`);
  const player = await newTab();
  return { server, context, newTab, player, page: player.page };
}

export function onTheDesktop(...words: string[]): string {
  return execFileSync(path.join(root, "build/starsweep"), words).toString();
}

export function scratchFile(name: string, contents: Uint8Array | string): string {
  const file = path.join(fs.mkdtempSync(path.join(scratch.path, "file-")), name);
  fs.writeFileSync(file, contents);
  return file;
}

export async function eventually(what: string, check: () => unknown): Promise<void> {
  for (const began = Date.now(); !(await check()); await new Promise((go) => setTimeout(go, 100))) {
    assert.ok(Date.now() - began < 60_000, `after a minute, still not: ${what}`);
  }
}

export class Player {
  readonly page: Page;
  readonly url: string;
  /** What the game has warned of. */
  readonly warnings: string[] = [];
  /** Where the game is, if that is not the whole page. */
  frame: Frame;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
    this.frame = page.mainFrame();
    page.on("console", (message) => {
      if (message.text().startsWith("starsweep: ")) {
        this.warnings.push(message.text());
      }
    });
  }

  async open(): Promise<void> {
    await this.page.goto(this.url);
    await this.sees("Title");
  }

  /** Waits for the screen, and for long enough that a press is not taken for the last one's echo. */
  async sees(screen: string): Promise<void> {
    await eventually(screen, async () => (await this.frame.title()) === `Starsweep - ${screen}`);
    await this.wait(0.6);
  }

  wait(seconds: number): Promise<void> {
    return this.page.waitForTimeout(seconds * 1000);
  }

  async presses(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key, { delay: 40 });
      await this.seesAFrame();
    }
  }

  async seesAFrame(): Promise<void> {
    await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** From the title: the row that is so many down from the first. */
  async chooses(row: number, screen: string): Promise<void> {
    await this.presses(...Array(Math.abs(row)).fill(row < 0 ? "ArrowUp" : "ArrowDown"), "Enter");
    await this.sees(screen);
  }

  async starts(): Promise<void> {
    await this.presses("Enter");
    await this.isPlaying();
  }

  isPlaying(): Promise<void> {
    return eventually("playing", () => this.frame.evaluate(() => starsweep.inAction()));
  }

  async photographs(name: string): Promise<Buffer> {
    return this.page.screenshot({ path: path.join(root, "build-web/screenshots", `${name}.png`) });
  }

  /** The files that are in the browser's database, by name. */
  async saves(): Promise<Map<string, Uint8Array>> {
    const files = await this.frame.evaluate(
      () =>
        new Promise<{ path: string; bytes: Uint8Array }[]>((resolve) => {
          const opening = indexedDB.open("starsweep");
          opening.onsuccess = () => {
            const all = opening.result.transaction("files").objectStore("files").getAll();
            all.onsuccess = () => resolve(all.result);
          };
        }),
    );
    return new Map(files.map((file) => [file.path.replace("/saves/", ""), file.bytes]));
  }

  async saved(name: string): Promise<string> {
    return strFromU8((await this.saves()).get(name) ?? new Uint8Array());
  }

  /** What the desktop's game says of each replay that has been saved. It throws if one is unsound. */
  async results(): Promise<Record<string, unknown>[]> {
    return [...(await this.saves())]
      .filter(([name]) => name.endsWith(".replay"))
      .map(([, bytes]) =>
        JSON.parse(onTheDesktop("replay", "--verify", scratchFile("a.replay", bytes))),
      );
  }

  async downloads(act: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  async drops(...files: string[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      const data = { items: [], files, dragOperationsMask: 1 };
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }
}
