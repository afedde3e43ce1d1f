// The little of WebDriver that the main path needs. Playwright cannot drive a stock WebKit or Firefox.

import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

export async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(100);
    }
  }
}

export async function openBrowser(name, { driver, capabilities, env }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  let session = "";
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await eventually(() => send("/status"));
    session = `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    child.kill();
    throw error;
  }
  const on = (xpath, action, body) =>
    eventually(async () => {
      const element = await send("/element", { using: "xpath", value: xpath });
      return send(`/element/${element[ELEMENT]}/${action}`, body);
    });
  const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const centre = (xpath) => document.evaluate(xpath, document).iterateNext().scrollIntoView({ block: "center" });
  return {
    send,
    run,
    text: (xpath) => on(xpath, "text"),
    async click(xpath) {
      await eventually(() => run(centre, xpath));
      await on(xpath, "click", {});
    },
    async type(xpath, text) {
      await this.click(xpath);
      await run(() => document.activeElement.select());
      const keys = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      await send("/actions", { actions: [{ type: "key", id: "keyboard", actions: keys }] });
    },
    async screenshot(stop) {
      mkdirSync("test-results/engines", { recursive: true });
      await sleep(600);
      const png = await send("/screenshot");
      writeFileSync(`test-results/engines/${name}-${stop}.png`, png, "base64");
      return png;
    },
    close: () => send("", undefined, "DELETE").finally(() => child.kill()),
  };
}
