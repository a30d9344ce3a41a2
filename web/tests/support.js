// Opens the built page from the disk, and runs the commands that `cargo test` built to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PUZZLES = ["maze", "push", "robot"];
export const PAGE = new URL("../../target/web/mazejudge.html", import.meta.url);

/** The path of a Firefox to test in, in place of Chromium. */
export const { FIREFOX } = process.env;

let browser;
before(async () => {
  browser = await (FIREFOX
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: FIREFOX,
        firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
      })
    : chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" }));
});
after(() => browser.close());

/** `line` is `mazejudge …` or `mazegen …`. */
export function run(line, input = "") {
  const [name, ...words] = line.split(" ");
  const path = fileURLToPath(new URL(`../../target/debug/${name}`, import.meta.url));
  return execFileSync(path, words, { input, encoding: "utf8", maxBuffer: 1e8 });
}

export const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: !FIREFOX,
  isMobile: !FIREFOX,
};

/** A panel of a fresh page. The test fails if the page throws, or asks the network for anything. */
export async function open(context, puzzle, tab, options = {}) {
  // A stock Firefox can be told to imitate less.
  const settings = FIREFOX
    ? { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null }
    : { offline: true, permissions: ["clipboard-read", "clipboard-write"] };
  const profile = await browser.newContext({ locale: "en", ...settings, ...options });
  const opened = await openTab(context, profile);
  context.after(() => profile.close());
  await opened.choose(puzzle);
  await opened.choose(tab);
  return opened;
}

async function openTab(context, profile) {
  const page = await profile.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()),
  );
  context.after(() => assert.deepEqual(troubles, []));
  await page.goto(PAGE.href);
  const part = (name) => page.locator(`section:not([hidden]) [data-name=${name}]`);
  const settled = () =>
    page.waitForSelector("section:not([hidden])[aria-busy=false]", { timeout: 120_000 });
  const text = async (name) => (await settled()) && part(name).textContent();
  const saved = async (name) => {
    await settled();
    if (FIREFOX) return caughtDownload(page, part(`save-${name}`));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      part(`save-${name}`).click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  };
  const drop = async (name, bytes) => {
    await part(name).evaluate((box, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([typeof bytes === "string" ? bytes : new Uint8Array(bytes)], "cases.txt"),
      );
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, bytes);
    await settled();
  };
  const paste = async (name, text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await part(name).press("Control+v");
  };
  const copied = async (name) => {
    await part(`copy-${name}`).click();
    await settled();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const follow = (link) => page.evaluate((link) => location.assign(link), link);
  const notice = async () => (await settled()) && page.locator(".notice").textContent();
  const value = async (name) => (await settled()) && part(name).inputValue();
  /** Chooses a puzzle or one of the page's tabs. */
  const choose = (name) => page.click(`label:has([value=${name}])`).then(settled);
  const reload = () => page.reload().then(settled);
  const anotherTab = () => openTab(context, profile);
  await settled();
  return {
    page,
    part,
    settled,
    text,
    value,
    saved,
    drop,
    paste,
    copied,
    notice,
    follow,
    choose,
    reload,
    anotherTab,
  };
}

/** A stock Firefox does not report a download, so the file is caught on its way. */
async function caughtDownload(page, button) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.caught = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve(blob.text());
        return create(blob);
      };
    });
  });
  await button.click();
  return page.evaluate(() => window.caught);
}
