export { Agents } from "./agents";
export { findDeviceUnavailability } from "./device-unavailability";
export { Devices } from "./devices";
export { CLIENT_PATH } from "./invitation";
export { Residents } from "./residents/residents";
