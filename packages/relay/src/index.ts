export {
  AgentApi,
  type AgentRequest,
  type RelayLimits,
  type RequestContext,
  type SessionContext,
} from "./agent-api";
export { createAgent, findAgent, findAgentByName, getAgentById } from "./agents";
export { applyDeclaredMode, saveContact } from "./contact";
export { findConversation, getOtherParticipant, getVisibleMessage } from "./conversations";
export { acknowledge } from "./inbox";
export { type Listener, type Sink, StreamStalledError } from "./listener";
export {
  listLatestMessages,
  readConversationPage,
  readHistory,
  readMessagePage,
  readPeerPage,
} from "./reads";
export { openConversation, sendAsAgent, sendAsOwner } from "./send";
export { SYSTEM_AUTHOR, sendLoopNotice, sendMessage, toAuthor } from "./send-message";
export { readAgentView, toRelayMessage, toWireMessage } from "./views";
