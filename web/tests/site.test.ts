import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { phone, sitDown } from "./player.ts";
import { root } from "./server.ts";

test("the front page leads to the game", async (t) => {
  const { player, page, server } = await sitDown(t);
  await page.goto(server.url);
  await player.photographs("site");
  await page.click("a.play");
  await player.sees("Title");

  const small = await sitDown(t, phone);
  await small.page.goto(small.server.url);
  await small.player.photographs("site-phone");
});

test("search finds a lesson, whose answers are folded", async (t) => {
  const { player, page, server } = await sitDown(t);
  await page.goto(server.url);
  await page.getByPlaceholder("Search").click();
  await page.getByText("Type to start searching").waitFor();
  await page.getByPlaceholder("Search").pressSequentially("cooldown", { delay: 100 });
  await page.locator(".md-search-result__link", { hasText: "Lesson 5" }).first().click();

  const answer = page.getByText("No ticks are played, so nothing counts down.");
  await answer.waitFor({ state: "hidden" });
  await page.locator("details", { has: answer }).locator("summary").click();
  await answer.scrollIntoViewIfNeeded();
  await player.photographs("site-lesson");
});

test("every page has the answers, code and tables of its source, and all that it asks for", async (t) => {
  const { page, server } = await sitDown(t);
  const sources = fs.globSync(["docs/*.md", "lessons/**/README.md", "lessons/teachers.md"], {
    cwd: root,
  });
  assert.ok(sources.length > 30);

  for (const source of sources) {
    const text = fs.readFileSync(`${root}/${source}`, "utf8");
    const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
    await page.goto(server.url + source.replace(/(\/README)?\.md$/, "/"));

    const shown = (selector: string) => page.locator(`article ${selector}`).count();
    assert.deepEqual(
      [await shown("details"), await shown("pre"), await shown("table")],
      [count(/<details>/g), count(/^ *```/gm) / 2, count(/^ *\|---/gm)],
      source,
    );
  }
  assert.deepEqual(
    server.sent.filter((one) => one.bytes === 0),
    [],
  );
});
