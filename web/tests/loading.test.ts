import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { eventually, type Player, sitDown } from "./player.ts";
import { root } from "./server.ts";

const says = (player: Player, words: RegExp) =>
  eventually(String(words), async () =>
    words.test((await player.page.textContent("#words")) ?? ""),
  );

test("on a slow line the title comes after at most 3 MB, behind a progress bar", async (t) => {
  const { player, page, context, server } = await sitDown(t);
  const network = await context.newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 4e6 / 8,
    uploadThroughput: 1e6 / 8,
  });

  // Nothing else is ever answered, so the title cannot be using it.
  server.meddle = (url) => /bundles\/(?!program|title)/.test(url);
  await page.goto(player.url);
  await eventually("progress", () =>
    page.evaluate("document.querySelector('progress').value > 0.3"),
  );
  assert.ok(await page.isVisible("progress"));
  await player.photographs("loading");
  await player.sees("Title");

  const bytes = server.sent.reduce((sum, one) => sum + one.bytes, 0);
  t.diagnostic(`${bytes} bytes before the title`);
  assert.ok(bytes <= 3_000_000);
});

test("a download that fails, or arrives damaged, says so and is tried again", async (t) => {
  const { player, page, server } = await sitDown(t);
  server.meddle = (url, response) =>
    url.includes("program") && Boolean(response.writeHead(503).end());
  await page.goto(player.url);
  await says(player, /The server answered 503 for bundles\/program.* Trying again/);
  await player.photographs("failing");

  server.meddle = (url, response) =>
    url.includes("title") && Boolean(response.end("Please log in."));
  await says(player, /bundles\/title.* arrived damaged/);

  server.meddle = () => false;
  await player.sees("Title");
});

test("a download that stalls says so, and is begun again", async (t) => {
  const { player, page, server } = await sitDown(t);
  server.meddle = (url, response) => url.includes("program") && response.write("x");
  await page.goto(player.url);
  await says(player, /The connection is slow/);

  server.meddle = () => false;
  await says(player, /The server has stopped answering/);
  await player.sees("Title");
});

test("a stage waits for its pictures, and no time passes in it", async (t) => {
  const { player, server } = await sitDown(t);
  server.meddle = (url, response) =>
    url.includes("/low-orbit") && Boolean(response.writeHead(500).end());
  await player.open();
  await player.chooses(0, "Campaign");
  await player.starts();
  await player.wait(3);
  await player.photographs("waiting-for-pictures");

  await player.presses("Escape");
  await player.sees("Paused");
  await player.chooses(-1, "Title");
  assert.deepEqual(await player.results(), []);

  await player.chooses(0, "Campaign");
  await player.starts();
  server.meddle = () => false;
  await eventually(
    "the stage",
    async () => (await player.photographs("pictures-came")).length > 200_000,
  );
});

test("after one visit the whole game plays offline", async (t) => {
  const { player, page, context, server } = await sitDown(t);
  await player.open();

  const bundles = fs.readdirSync(`${root}/build-web/page/bundles`).length;
  const kept = async () => {
    await navigator.serviceWorker.ready;
    const name = (await caches.keys()).find((key) => key.includes("bundles"));
    return (await (await caches.open(name!)).keys()).length;
  };
  await eventually("all kept", async () => (await page.evaluate(kept)) === bundles);

  server.stop();
  await context.setOffline(true);
  await player.open();
  await player.chooses(3, "Arcade");
  await player.chooses(0, "Catch");
  await player.starts();
  await player.wait(1);
  assert.ok((await player.photographs("offline")).length > 200_000);
});

test("a browser without WebAssembly or JavaScript gets a sentence", async (t) => {
  const { player, page } = await sitDown(t);
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(player.url);
  await says(player, /This browser has no WebAssembly/);
  await player.photographs("no-webassembly");

  const other = await sitDown(t, { javaScriptEnabled: false });
  await other.page.goto(other.player.url);
  assert.match(await other.page.content(), /needs JavaScript/);
  assert.ok(await other.page.isVisible("#words"));
});
