/** A made-up name for loopback. Unlike localhost it is an insecure origin, as a home network is. */
export const LAN_HOST = "table.test";

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server", "--disable-quic"],
};
