import { createHash } from "node:crypto";

/** In the form that integrity attributes and policies use. @param {string | Buffer} content */
export const sha256 = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Adds a Content-Security-Policy that allows the page's own inline scripts and no other origin.
 * @param {string} page
 * @param {string} files where the page's other files may come from
 */
export function withPolicy(page, files) {
  const scripts = [...page.matchAll(/<script[^>]*>([\s\S]*?)<\/script>/g)].map(([, code]) => `'${sha256(code)}'`);
  const policy = [
    `default-src ${files || "'none'"}`,
    `script-src ${files} 'wasm-unsafe-eval' ${scripts.join(" ")}`,
    `connect-src ${files || "data:"}`,
    "style-src 'unsafe-inline'",
    `img-src ${files} data: blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const charset = /<meta charset="?utf-8"? ?\/?>/;
  if (!charset.test(page)) throw new Error("The page has no charset to put the policy after.");
  return page.replace(charset, (tag) => `${tag}<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}
