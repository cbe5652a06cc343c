import { FireflyClient, getErrorMessage, type HttpTransport, SIGN_IN_FRAGMENT } from "@firefly/api/client";
import { SharedValue } from "../shared-value";
import { fetchTransport } from "./transport";

/** `localStorage` is scoped to this origin, whereas a cookie would be sent to every port of the host. */
const SESSION_STORAGE_KEY = "firefly.session";

export const session: SharedValue<string | null> = new SharedValue(localStorage.getItem(SESSION_STORAGE_KEY));

addEventListener("storage", () => session.set(localStorage.getItem(SESSION_STORAGE_KEY)));

function clearSession(): void {
  localStorage.removeItem(SESSION_STORAGE_KEY);
  session.set(null);
}

export function getApiClient(): FireflyClient {
  const token = session.get() ?? "";
  const transport: HttpTransport = async (request) => {
    const response = await fetchTransport(request);
    if (response.status === 401 && session.get() === token) clearSession();
    return response;
  };
  return new FireflyClient({ url: location.origin, token, transport });
}

/** Clears the session in the browser immediately, even if the service is unreachable and cannot end it. */
export function signOut(): void {
  getApiClient()
    .signOut()
    .catch(() => {});
  clearSession();
}

/** Exchanges `secret`, a link's code or the owner's token, for a session. `secret` is not stored. */
export async function signIn(secret: string): Promise<void> {
  if (!/^[!-~]+$/.test(secret))
    throw new Error("That is not a token. It is one word, which starts with ffo_.");
  const { token } = await new FireflyClient({
    url: location.origin,
    token: secret,
    transport: fetchTransport,
  }).signIn();
  localStorage.setItem(SESSION_STORAGE_KEY, token);
  session.set(token);
}

/** Signs in with the link that opened this page, if any. Resolves with the error message if that fails. */
export async function signInByLink(): Promise<string | undefined> {
  const { hash, pathname } = location;
  if (!hash.startsWith(SIGN_IN_FRAGMENT)) return undefined;
  history.replaceState(null, "", pathname);
  return signIn(hash.slice(SIGN_IN_FRAGMENT.length)).then(() => undefined, getErrorMessage);
}

// Pasting a link into a tab that is already open changes only the hash, and does not load the page again.
addEventListener("hashchange", () => location.hash.startsWith(SIGN_IN_FRAGMENT) && location.reload());
