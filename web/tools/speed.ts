// Times the same replays in Chromium and natively, in turns, and the frames of a crowded fight.
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { onTheDesktop, sitDown } from "../tests/player.ts";
import { root } from "../tests/server.ts";

const games = ["endless-an-hour", "campaign-two-players-normal", "mouse-and-stick-two-players"];
const rounds = 5;

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

test("simulation", async (t) => {
  const { player, page } = await sitDown(t, { viewport: { width: 320, height: 240 } });
  await player.open();
  await player.chooses(-1, "Credits");
  const startUp = Math.min(...games.map(() => timed(() => onTheDesktop("--version"))));

  const rows = [];
  for (const game of games) {
    const file = path.join(root, `tests/released/0.1.0/games/${game}.replay`);
    let native = Infinity;
    let browser = Infinity;
    for (let round = 0; round < rounds; ++round) {
      native = Math.min(native, timed(() => onTheDesktop("replay", "--verify", file)) - startUp);
      const taken = await page.evaluate(
        (bytes) => {
          const began = performance.now();
          starsweep.verify(bytes);
          return performance.now() - began;
        },
        new Uint8Array(fs.readFileSync(file)),
      );
      browser = Math.min(browser, taken);
    }
    rows.push({
      game,
      "native ms": Math.round(native),
      "browser ms": Math.round(browser),
      ratio: (browser / native).toFixed(2),
    });
  }
  console.table(rows);
});

test("frames", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await player.drops(path.join(root, "tests/released/0.1.0/games/boss-6-end.replay"));
  await player.sees("Replay");
  await player.wait(10);

  const gaps = await page.evaluate(async () => {
    const times: number[] = [];
    while (times.length === 0 || times.at(-1)! - times[0]! < 15_000) {
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]!);
  });
  console.table([
    {
      "frames a second": Math.round(gaps.length / 15),
      "longest ms": Math.round(Math.max(...gaps)),
    },
  ]);
});
