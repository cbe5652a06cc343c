import { request } from "node:http";
import type { HttpTransport } from "./http-client/transport";

export {
  captureEnvironment,
  digestSecret,
  isChildOfClaude,
  resolveVariablePaths,
} from "./capture-environment";

/**
 * An `HttpTransport` on `node:http`. A process that makes one request starts three times faster with it than with
 * `fetch`.
 */
export const nodeTransport: HttpTransport = ({ url, body, ...options }) =>
  new Promise((resolve, reject) => {
    request(url, options)
      .on("response", (response) =>
        resolve({
          status: response.statusCode ?? 0,
          contentType: response.headers["content-type"],
          body: response.setEncoding("utf8"),
        }),
      )
      .on("error", reject)
      .end(body);
  });
export { isWithin, resolveFutureRealPath, resolveRealDirectory } from "./directories";
