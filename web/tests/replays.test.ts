import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { onTheDesktop, sitDown } from "./player.ts";
import { root } from "./server.ts";

test("the recorded games verify in the browser, as they do on the desktop", async (t) => {
  const { player, page } = await sitDown(t);
  await player.open();
  await player.chooses(-1, "Credits"); // on which nothing moves for long
  const verify = (bytes: Uint8Array) =>
    page.evaluate((bytes) => starsweep.verify(bytes), new Uint8Array(bytes));

  const files = fs.readFileSync(`${root}/build-web/recorded-games.txt`, "utf8").trim().split("\n");
  assert.ok(files.length > 30);
  for (const file of files) {
    assert.equal(
      await verify(fs.readFileSync(file)),
      onTheDesktop("replay", "--verify", file),
      file,
    );
  }
  t.diagnostic(`${files.length} replays match`);

  assert.match(await verify(fs.readFileSync(files[0]!).subarray(0, 400)), /damaged|cut short/);
});
