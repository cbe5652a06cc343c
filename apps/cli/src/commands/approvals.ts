import type { Command } from "commander";
import type { Session } from "../session";
import { formatApproval, formatDecisionHint } from "../terminal/approval-view";
import { assertNotInJob } from "./operator-only";
import { parseReference } from "./options";

const APPROVAL_ARGUMENT = [
  "<id>",
  "the request's id, or a job that has exactly one pending request",
  parseReference,
] as const;

export function addApprovalCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("approvals")
    .summary("list the requests that wait for you")
    .description("List the requests that wait for you, each with its exact command or change.")
    .action(async () => {
      const list = await (await session.getClient()).approvals();
      const texts = list.approvals.map(
        (approval) =>
          `${formatApproval(approval, output.colorize)}\n  ${output.colorize("dim", formatDecisionHint(approval))}`,
      );
      output.printResult(list, () => texts.join("\n\n") || "Nothing waits for approval.");
    });

  program
    .command("approve")
    .summary("approve a request, for one use")
    .description(
      "Approve a request, for one use. A command runs with your full authority. A job that paused for the request resumes.",
    )
    .argument(...APPROVAL_ARGUMENT)
    .action(async (id: string) => {
      assertNotInJob("approve requests");
      const approval = await (await session.getClient("work")).approve(id);
      // `summary` is truncated, and a job's id can resolve to a request that the user has not seen.
      output.printResult(approval, () => `Approved: ${formatApproval(approval, output.colorize)}`);
    });

  program
    .command("deny")
    .summary("deny a request")
    .description(
      "Deny a request. A job continues without that tool call, and a workflow's step is canceled with the steps that depend on it.",
    )
    .argument(...APPROVAL_ARGUMENT)
    .option("--why <text>", "the reason to send to the model")
    .action(async (id: string, { why }) => {
      const approval = await (await session.getClient("work")).deny(id, { why });
      output.printResult(approval, () => `Denied: ${formatApproval(approval, output.colorize)}`);
    });
}
