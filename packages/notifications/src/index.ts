export { Notifier } from "./notifier";
export { NotifyTarget } from "./target";
