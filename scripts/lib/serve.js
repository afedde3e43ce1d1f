import { serve } from "./static-server.js";

// Saved data belongs to the address, so the port never changes.
const PORT = 8642;

try {
  const { url } = await serve({ folder: process.argv[2], port: PORT });
  console.log(`Pipsheet is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
  console.error(`Port ${PORT} is taken. If Pipsheet is already running, open http://127.0.0.1:${PORT}/.`);
  console.error("Otherwise stop whatever holds the port: characters saved at this address do not appear at another.");
  process.exit(1);
}
