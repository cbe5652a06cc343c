export type { FindService } from "./chat/service-link";
export { serveChat } from "./stdio";
