import { describe } from "vitest";

// The docs tests run as one test file, so that the pages are parsed and the product's source is loaded only once.
describe("examples", () => import("./examples.test"));
describe("links", () => import("./links.test"));
describe("tables of commands", () => import("./commands.test"));
describe("tables of config", () => import("./config.test"));
describe("tables of names", () => import("./names.test"));
describe("tables of limits", () => import("./limits.test"));
describe("tables of routes", () => import("./routes.test"));
