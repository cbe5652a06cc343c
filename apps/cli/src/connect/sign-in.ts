import { type FireflyClient, getErrorMessage, Refusal } from "@firefly/api/client";
import type { DataDir } from "@firefly/service/data-dir";
import type { Output } from "../terminal/output";

const SINGLE_USE_NOTE = "This link signs one browser in to the console, within 5 minutes.";

/** Prints a sign-in link, and opens it in a browser if `shouldOpenBrowser` is set. */
export async function printSignInLink(
  output: Output,
  client: FireflyClient,
  { dataDir, shouldOpenBrowser }: { dataDir: DataDir; shouldOpenBrowser: boolean },
): Promise<void> {
  const link = await client.signInLink();
  // Prints only `url`. `publicUrl` contains the same single-use code, which the local browser is about to consume.
  output.printResult(link, () => link.url);
  output.printNote(
    link.publicUrl ? `${SINGLE_USE_NOTE} For another device: firefly panel --phone` : SINGLE_USE_NOTE,
  );
  if (!shouldOpenBrowser) return;
  const { openInBrowser } = await import("./open-browser");
  // If no browser is available, as over SSH, the user can still copy the printed link.
  await openInBrowser(link.url, dataDir).catch((error) =>
    output.printNote(`No browser was opened (${getErrorMessage(error)}). Paste the link into a browser.`),
  );
}

/**
 * Prints a sign-in link at the public origin. On a terminal it also prints a QR code, since the link is too long to
 * type.
 */
export async function printPhoneSignInLink(output: Output, client: FireflyClient): Promise<void> {
  const link = await client.signInLink();
  const { url, publicUrl } = link;
  if (!publicUrl) {
    const advice =
      'Put a proxy with TLS in front of it, set "publicOrigin" in config.json to its address, then: firefly restart';
    throw new Refusal("INVALID_CONFIG", `A phone cannot sign in at ${new URL(url).origin}. ${advice}`);
  }
  const { colorize } = output;
  const qrCode = process.stdout.isTTY
    ? (await import("uqr")).renderUnicodeCompact(publicUrl, { border: 2 })
    : "";
  const coloredQrCode = qrCode.replace(/.+/g, (line) => colorize("bgBlack", colorize("whiteBright", line)));
  output.printResult(link, () => [coloredQrCode, publicUrl].filter(Boolean).join("\n"));
  output.printNote(SINGLE_USE_NOTE);
}
