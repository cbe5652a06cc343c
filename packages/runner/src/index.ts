export { reapProcesses } from "./guard";
export { inhibitSleep } from "./inhibit-sleep";
export { Admission, WorkerConfig } from "./remote/admission";
export { HostLink } from "./remote/host-link";
export { RemoteHost } from "./remote/remote-host";
export { startRunner } from "./runner";
