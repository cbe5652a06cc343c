import { ENVIRONMENT_HEADER, FireflyClient, type HttpTransport, isRefusal } from "@firefly/api";
import { captureEnvironment, isChildOfClaude, nodeTransport } from "@firefly/api/node";

/**
 * `look` only finds a running service. `start` also starts one unless it was stopped deliberately, and `work` starts
 * one even then.
 */
export type ConnectMode = "look" | "start" | "work";

/** Finds the service and returns the owner's client, which is used only to create credentials and is not retained. */
export type FindService = (connectMode: ConnectMode) => Promise<{ url: string; client: FireflyClient }>;

/**
 * Returns a transport whose jobs get this chat's variables. Other MCP clients, Codex among them, pass a server too few
 * variables to identify a login, so their jobs get the service's.
 */
async function createTransport(owner: FireflyClient): Promise<HttpTransport> {
  if (!isChildOfClaude()) return nodeTransport;
  const { id } = await owner.registerChatEnvironment(captureEnvironment());
  return (request) =>
    nodeTransport({ ...request, headers: { ...request.headers, [ENVIRONMENT_HEADER]: id } });
}

/** A chat's connection to the service, authenticated with the token of the chat's project directory. */
export class ServiceLink {
  /** Called after each new connection to a service. */
  onConnect: () => void = () => {};
  /** The id of the most recently received token. */
  tokenId: string | undefined;
  private currentClient: Promise<FireflyClient> | undefined;

  constructor(
    private readonly findService: FindService,
    private readonly projectDir: string | undefined,
  ) {}

  /**
   * Runs `operation`. After a service restart or a rotation of the owner's token, reconnects and retries `operation`
   * once.
   */
  async call<Result>(
    operation: (client: FireflyClient) => Promise<Result>,
    connectMode: ConnectMode = "start",
  ): Promise<Result> {
    const initialClient = this.getClient(connectMode);
    try {
      return await operation(await initialClient);
    } catch (error) {
      if (!isRefusal(error, "UNAVAILABLE", "UNAUTHORIZED")) throw error;
      if (this.currentClient === initialClient) this.currentClient = undefined;
      return operation(await this.getClient(connectMode));
    }
  }

  private getClient(connectMode: ConnectMode): Promise<FireflyClient> {
    if (this.currentClient) return this.currentClient;
    const pendingClient = this.connect(connectMode);
    this.currentClient = pendingClient;
    pendingClient.then(this.onConnect, () => {
      // The next call tries again, so a revoked chat regains access once the owner restores its token.
      if (this.currentClient === pendingClient) this.currentClient = undefined;
    });
    return pendingClient;
  }

  private async connect(connectMode: ConnectMode): Promise<FireflyClient> {
    const { url, client: owner } = await this.findService(connectMode);
    const { id, token } = await owner.chatToken({ dir: this.projectDir, renews: this.tokenId });
    this.tokenId = id;
    return new FireflyClient({ url, token, transport: await createTransport(owner) });
  }
}
