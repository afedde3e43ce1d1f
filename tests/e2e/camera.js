// Phones with cameras. What one shows is filmed, a little askew and out of focus, and played to another by Chromium.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { button, dialog, expect, press } from "./support.js";

const [WIDTH, HEIGHT] = [1280, 720];

/** A picture of each part of the code in the open dialog. */
export async function photograph(page) {
  const code = dialog(page).locator("svg.qr");
  await code.waitFor();
  if (!(await button(page, "Hold").isVisible())) return [await code.screenshot()];
  await press(page, "Hold");
  const count = Number((await dialog(page).textContent()).match(/Part \d+ of (\d+)/)[1]);
  const photos = [];
  while (photos.length < count) {
    photos.push(await code.screenshot());
    await press(page, "Next part");
  }
  return photos;
}

/** The brightness of each pixel of one frame. */
async function film(page, photo) {
  const grey = await page.evaluate(
    async ([png, width, height]) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.fillStyle = "#555";
      canvas.fillRect(0, 0, width, height);
      canvas.translate(width / 2, height / 2);
      canvas.rotate(0.12);
      canvas.filter = "blur(0.8px) contrast(0.7)";
      canvas.drawImage(image, -240, -235, 480, 470);
      const { data } = canvas.getImageData(0, 0, width, height);
      let bytes = "";
      for (let at = 1; at < data.length; at += 4) bytes += String.fromCharCode(data[at]);
      return btoa(bytes);
    },
    [photo.toString("base64"), WIDTH, HEIGHT],
  );
  return Buffer.from(grey, "base64");
}

function video(frames) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F3:1 Ip A1:1 C420jpeg\n`);
  return Buffer.concat([header, ...frames.flatMap((frame) => [Buffer.from("FRAME\n"), frame, noColour])]);
}

/** A browser of its own. `show` says what its camera will see when it next starts. */
export async function device(baseURL, viewport) {
  const folder = mkdtempSync(join(tmpdir(), "pipsheet-camera-"));
  const file = join(folder, "camera.y4m");
  writeFileSync(file, video([Buffer.alloc(WIDTH * HEIGHT, 90)]));
  const camera = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${file}`,
  ];
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...camera] });
  const context = await browser.newContext({ baseURL, viewport, permissions: ["camera"] });
  await context.addInitScript(() => {
    const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    window.cameras = [];
    if (!ask) return;
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      window.cameras.push(await ask(wanted));
      return window.cameras.at(-1);
    };
  });
  const [page, faults] = [await context.newPage(), []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  return {
    page,
    async show(photos) {
      const frames = [];
      for (const photo of photos) frames.push(await film(page, photo));
      writeFileSync(file, video(frames));
    },
    camerasOn: () => page.evaluate(() => window.cameras.filter((stream) => stream.active).length),
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
      expect(faults).toEqual([]);
    },
  };
}
