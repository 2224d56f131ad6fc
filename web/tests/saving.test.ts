import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { eventually, onTheDesktop, type Player, scratchFile, sitDown } from "./player.ts";
import { root } from "./server.ts";

async function beginClassic(player: Player): Promise<void> {
  await player.chooses(1, "Classic");
  await player.presses("ArrowDown", "ArrowRight", "ArrowUp");
  await player.starts();
  await player.page.keyboard.down("Space");
  await player.wait(3.5);
  await player.page.keyboard.up("Space");
  await player.presses("Escape");
  await player.sees("Paused");
}

const scoresIn = (text: string) => text.match(/\{ score = /g)?.length ?? 0;
const warnedOf = (player: Player, words: RegExp) =>
  eventually(String(words), () => player.warnings.some((warning) => words.test(warning)));

test("two tabs keep both their scores, and neither takes the other's game for a lost one", async (t) => {
  const { player: first, newTab } = await sitDown(t);
  await first.open();
  await beginClassic(first);

  const second = await newTab();
  await second.open();
  assert.deepEqual(await second.results(), []);
  await beginClassic(second);
  await second.chooses(-1, "Title");

  await first.page.bringToFront();
  await first.chooses(-1, "Title");
  assert.equal(scoresIn(await first.saved("scores.toml")), 2);
  assert.equal((await first.results()).length, 2);
});

test("a replay and the saves are downloaded, work on the desktop, and can be brought back", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await beginClassic(player);
  await player.chooses(-1, "Title");

  await player.chooses(4, "Replays");
  await player.photographs("replays");
  const replay = await player.downloads(() => player.presses("ArrowRight", "ArrowRight", "Enter"));
  const file = scratchFile(replay.name, replay.bytes);
  assert.match(onTheDesktop("replay", "--verify", file), /"mode":"classic"/);

  await player.presses("Escape");
  await player.chooses(2, "Options");
  await player.photographs("options");
  const saves = await player.downloads(() => page.mouse.click(440, 545));
  assert.equal(scoresIn(strFromU8(unzipSync(saves.bytes)["scores.toml"]!)), 1);

  const elsewhere = (await sitDown(t)).player;
  await elsewhere.open();
  await elsewhere.drops(path.join(root, "tests/released/0.1.0/scores.toml"));
  await eventually(
    "the old scores",
    async () => scoresIn(await elsewhere.saved("scores.toml")) > 0,
  );
  const before = scoresIn(await elsewhere.saved("scores.toml"));

  await elsewhere.chooses(-3, "Options");
  const chooser = elsewhere.page.waitForEvent("filechooser");
  await elsewhere.wait(0.3);
  await elsewhere.page.mouse.click(840, 545);
  await (await chooser).setFiles(scratchFile(saves.name, saves.bytes));
  await eventually(
    "both",
    async () => scoresIn(await elsewhere.saved("scores.toml")) === before + 1,
  );
  assert.equal((await elsewhere.results()).length, 1);

  await elsewhere.drops(file);
  await elsewhere.sees("Replay");
  await elsewhere.photographs("viewer");
  assert.deepEqual(elsewhere.warnings, []);
});

test("a dropped stage is kept, and a file that is none of ours is named", async (t) => {
  const { player } = await sitDown(t);
  await player.open();

  const stage = fs.readFileSync(path.join(root, "assets/stages/2-belt.toml"));
  await player.drops(path.dirname(scratchFile("mine.toml", stage)));
  await eventually("the stage", async () => (await player.saves()).has("stages/mine/mine.toml"));

  await player.drops(scratchFile("holiday.zip", "not an archive"));
  await warnedOf(player, /holiday\.zip: cannot read: invalid zip/);
  await player.drops(scratchFile("notes.txt", "hello"));
  await warnedOf(player, /notes\.txt: this is not a Starsweep replay/);
});

test("forbidden storage is reported at once, and the game plays on", async (t) => {
  const { player, page } = await sitDown(t);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.open();
  await warnedOf(player, /Cannot save\. \/saves: cannot write: this browser does not let/);
  await player.photographs("storage-forbidden");
  await player.chooses(0, "Campaign");
  await player.starts();
});

test("full storage is reported, and what waited is saved once there is room", async (t) => {
  const { player, page, context, server } = await sitDown(t);
  const tools = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });

  await player.open();
  await beginClassic(player);
  await warnedOf(player, /Cannot save.*cannot write: the browser's storage is full/);

  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.starts();
  await player.wait(2.5);
  await player.presses("Escape");
  await player.sees("Paused");
  await player.chooses(-1, "Title");
  assert.equal(scoresIn(await player.saved("scores.toml")), 1);
});
