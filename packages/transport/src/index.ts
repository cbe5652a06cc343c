export { HttpServer } from "./server";
