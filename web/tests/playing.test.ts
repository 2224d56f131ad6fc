import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, eventually, phone, type Player, sitDown } from "./player.ts";

/** Notes the loudest sample that the page sends to the speakers. */
function listen(): void {
  const make = AudioContext.prototype.createScriptProcessor;
  Object.assign(globalThis, { loudest: 0 });
  AudioContext.prototype.createScriptProcessor = function (...sizes) {
    const node = make.apply(this, sizes);
    queueMicrotask(() =>
      node.addEventListener("audioprocess", (event) => {
        const samples = event.outputBuffer.getChannelData(0);
        Object.assign(globalThis, {
          loudest: Math.max(Reflect.get(globalThis, "loudest"), ...samples),
        });
      }),
    );
    return node;
  };
}

function pixels(player: Player): Promise<number[]> {
  return player.frame.evaluate(() => {
    const { width, height } = document.querySelector("canvas")!;
    return [width, height];
  });
}

async function leave(player: Player): Promise<Record<string, unknown>> {
  await player.sees("Paused");
  await player.chooses(-1, "Title");
  const [result] = await player.results();
  return result!;
}

test("a game is played and lost by keys, and its score is there after a reload", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await player.photographs("title");

  await player.chooses(1, "Classic");
  await player.presses("ArrowDown", "ArrowRight", "ArrowUp");
  await player.starts();
  await page.keyboard.down("Space");
  await player.wait(4);
  await page.keyboard.up("Space");
  await player.photographs("classic");
  await player.sees("Results");

  await player.presses("Shift+KeyZ", "KeyO", "KeyE");
  await player.presses("Enter");
  await player.sees("Results");
  await player.photographs("results");

  await page.reload();
  await player.sees("Title");
  await player.chooses(-4, "Scores");
  await player.photographs("scores-after-reload");

  const [result] = await player.results();
  assert.equal(result?.["outcome"], "lost");
  assert.match(
    await player.saved("scores.toml"),
    RegExp(`score = ${result["score"]}, name = "Zoe"`),
  );
  assert.deepEqual(player.warnings, []);
});

test("the mouse works the menus and flies the ship", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await page.mouse.move(190, 200, { steps: 3 });
  await page.mouse.click(200, 210);
  await player.sees("Campaign");
  await page.mouse.click(330, 196);
  await player.isPlaying();

  // Any sooner, it would be taken for the second half of a double click.
  await player.wait(1);
  await page.mouse.down();
  for (let sweep = 0; sweep < 20; ++sweep) {
    await page.mouse.move(330 + (sweep % 2 ? 130 : -130), 196, { steps: 6 });
    await player.wait(0.4);
  }
  await player.photographs("campaign");
  await page.mouse.up();
  await player.presses("Escape");

  assert.ok(Number((await leave(player))["score"]) > 0);
});

for (const [name, viewport] of Object.entries({
  phone: phone.viewport,
  "phone-sideways": { width: 844, height: 340 },
})) {
  test(`a finger works the menus and flies the ship: ${name}`, async (t) => {
    const { player, page, context } = await sitDown(t, { ...phone, viewport });
    const places =
      name === "phone"
        ? ({ campaign: [150, 295], start: [150, 130], bomb: [343, 617], pause: [362, 82] } as const)
        : ({ campaign: [190, 100], start: [300, 92], bomb: [813, 309], pause: [825, 19] } as const);
    const tap = ([x, y]: readonly [number, number]) => page.touchscreen.tap(x, y);

    await player.open();
    await player.photographs(`${name}-title`);
    await tap(places.campaign);
    await player.sees("Campaign");
    await player.photographs(`${name}-setup`);
    await tap(places.start);
    await player.isPlaying();

    const glass = await context.newCDPSession(page);
    const finger = (type: "touchStart" | "touchMove", x: number) =>
      glass.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x, y: viewport.height - 40 }],
      });
    await finger("touchStart", 195);
    for (let step = 0; step < 40; ++step) {
      await finger("touchMove", 195 + 70 * Math.sin(step / 3));
      await player.wait(0.15);
    }
    await player.photographs(`${name}-play`);
    await glass.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await tap(places.bomb);
    await player.wait(0.3);
    await player.photographs(`${name}-bomb`);
    await tap(places.pause);
    assert.ok(Number((await leave(player))["score"]) > 0);
  });
}

test("a slow device does not pause the game by taking long over its first picture", async (t) => {
  const { player, page, context } = await sitDown(t);
  await player.open();
  await player.chooses(0, "Campaign");

  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 10 });
  await player.presses("Enter");
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await player.sees("Campaign");
  assert.ok(await page.evaluate(() => starsweep.inAction()));
});

test("a pad works the menus", async (t) => {
  const { player, page } = await sitDown(t);
  const pad = (held: number) =>
    page.evaluate((held) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: index === held,
        value: Number(index === held),
      }));
      const gamepad = {
        id: "Pad",
        index: 0,
        mapping: "standard",
        connected: true,
        axes: [0, 0, 0, 0],
      };
      const first = !Object.hasOwn(navigator, "getGamepads");
      const state = { ...gamepad, buttons, timestamp: performance.now() };
      Object.assign(navigator, { getGamepads: () => [state] });
      if (first) {
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: state }));
      }
    }, held);

  const [a, down, none] = [0, 13, -1];
  await player.open();
  for (const held of [none, down, none, a, none]) {
    await pad(held);
    await player.seesAFrame();
  }
  await player.sees("Classic");
});

test("there is sound from the first gesture", async (t) => {
  const { player, page } = await sitDown(t);
  await page.addInitScript(listen);
  await player.open();
  await player.presses("ArrowDown");
  await eventually("sound", () => page.evaluate("loudest > 0.02"));
});

test("it fills the window pixel for pixel, at any density, and goes fullscreen", async (t) => {
  const { player, page } = await sitDown(t, {
    viewport: { width: 901, height: 601 },
    deviceScaleFactor: 1.25,
  });
  await player.open();
  assert.deepEqual(await pixels(player), [1126, 751]);

  await page.setViewportSize({ width: 640, height: 400 });
  await eventually("the new size", async () => String(await pixels(player)) === "800,500");

  await player.presses("Alt+Enter");
  await eventually("fullscreen", () => page.evaluate("document.fullscreenElement !== null"));
  await page.evaluate("document.exitFullscreen()");
  await eventually("the setting", async () =>
    /fullscreen = false/.test(await player.saved("settings.toml")),
  );
});

test("the GPU painter draws, and comes back when the GPU is taken away", async (t) => {
  const { player, page } = await sitDown(t);
  const isDrawn = async () => (await player.photographs("gpu")).length > 200_000;
  const loseContext = `document.querySelector("canvas").getContext("webgl")
    .getExtension("WEBGL_lose_context").loseContext()`;

  await player.open();
  await player.chooses(-3, "Options");
  await player.presses("ArrowDown", "ArrowRight", "Escape");
  await player.sees("Title");
  await eventually("a picture", isDrawn);

  await page.evaluate(loseContext);
  await player.wait(1);
  await eventually("a picture again", isDrawn);
  await player.chooses(0, "Options");
  assert.deepEqual(player.warnings, []);
});

test("a hidden tab pauses, and a reload in mid-game loses nothing", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await player.chooses(0, "Campaign");
  await player.starts();
  await player.wait(1);

  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  assert.equal(await page.evaluate(() => starsweep.inAction()), false);
  await hide(false);
  await player.sees("Paused");
  await player.starts();

  // By frames, since on a busy machine the game slows down.
  for (let frame = 0; frame < 240; ++frame) {
    await player.seesAFrame();
  }
  await page.reload();
  await player.sees("Title");
  await player.photographs("recovered");
  assert.ok(Number((await player.results())[0]?.["seconds"]) > 2);
  await player.chooses(0, "Resume");
  await player.chooses(0, "Paused");
});

test("the browser's own keys do no harm, and the inspector needs no function key", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await player.chooses(4, "Practice");
  await player.starts();
  await player.wait(4);

  await page.evaluate(() => {
    const unprevented: string[] = [];
    Object.assign(globalThis, { unprevented });
    addEventListener("keydown", (event) => event.defaultPrevented || unprevented.push(event.key));
  });
  await player.presses("F5", "Backspace", "Tab", "Space", "ArrowDown", "/", "Control+s");
  assert.deepEqual(await page.evaluate("unprevented"), []);

  await player.presses("3", "5");
  assert.equal(await page.evaluate(() => starsweep.inAction()), false);
  await player.presses("7", "7");
  await player.photographs("inspector");

  const picture = await player.downloads(() => player.presses("0"));
  assert.match(picture.name, /^starsweep-.*\.png$/);
  await player.presses("5");
  await player.isPlaying();
});

test("it plays in a frame on another site's page", async (t) => {
  const { player, page, server } = await sitDown(t, desktop);
  server.meddle = (url, response) =>
    url === "/blog" &&
    Boolean(
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<h1>A blog</h1><iframe src="${player.url}" width="960" height="540"></iframe>`),
    );

  await page.goto(new URL("/blog", server.url.replace("127.0.0.1", "localhost")).href);
  player.frame = page.frames()[1]!;
  await player.sees("Title");
  await page.mouse.click(800, 200);
  await player.chooses(2, "Endless");
  await player.photographs("iframe");
  assert.deepEqual(await pixels(player), [960, 540]);
});
