import { Archived, ArchiveRequest, Status, StopRequest } from "@firefly/api";
import { archiveJobs } from "@firefly/backup";
import type { Router } from "../http/router";
import type { Services } from "../services";

export function addServiceRoutes(router: Router, { queue, service }: Services): void {
  const getStatus = async (): Promise<Status> => ({ ...service.getStatus(), ...(await queue.status()) });
  const statusRoute = { access: "owner", response: Status } as const;

  router.add(
    {
      ...statusRoute,
      method: "get",
      path: "/status",
      summary: "Get the status of the service, its gates and its hosts",
    },
    getStatus,
  );

  router.add(
    { ...statusRoute, method: "post", path: "/dispatch/pause", summary: "Close the operator's gate" },
    () => queue.pauseDispatch().then(getStatus),
  );

  router.add(
    { ...statusRoute, method: "post", path: "/dispatch/resume", summary: "Open the operator's gate" },
    () => queue.resumeDispatch().then(getStatus),
  );

  router.add(
    {
      ...statusRoute,
      method: "post",
      path: "/stop",
      summary: "Pause running jobs and stop",
      body: StopRequest,
    },
    ({ request, body }) => {
      if (!body.force) queue.assertSaved();
      request.getDisconnectSignal().addEventListener("abort", () => service.stop(body));
      return getStatus();
    },
  );

  router.add(
    {
      method: "post",
      path: "/archive",
      access: "owner",
      summary: "Move old jobs to a file",
      body: ArchiveRequest,
      response: Archived,
    },
    ({ body }) => archiveJobs(queue, body),
  );
}
