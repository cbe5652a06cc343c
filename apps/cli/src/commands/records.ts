import type { AuditRecord, Job, SuggestedAction } from "@firefly/api";
import {
  type FireflyClient,
  formatCommand,
  isSettledWithoutAutoResume,
  sanitizeText,
} from "@firefly/api/client";
import type { Command } from "commander";
import { JobFollower, type JobFollowerCallbacks } from "../follow/job-follower";
import { fetchNextStep } from "../follow/next-step";
import { Transcript } from "../follow/transcript";
import type { Session } from "../session";
import { formatWaitReason } from "../terminal/format";
import { formatJobSummary } from "../terminal/job-views";
import { Screen } from "../terminal/screen";
import { formatExamples, JOB_ARGUMENT } from "./options";

export function addRecordCommands(program: Command, session: Session): void {
  const { output } = session;

  program
    .command("logs")
    .summary("print a job's conversation and tool calls")
    .description("Print a job's conversation, its tool calls and their output.")
    .argument(...JOB_ARGUMENT)
    .option("-f, --follow", "keep printing until the job is finished or needs you")
    .addHelpText("after", formatExamples("firefly logs -f changelog"))
    .action(async (reference: string, { follow: shouldFollow }) => {
      const client = await session.getClient();
      const job = await client.get(reference);
      if (output.isJson)
        await new JobFollower(session, client, job, {
          onRecord: (record) => output.printJsonLine(record),
        }).waitUntilSettled(shouldFollow ? undefined : 0);
      else await printLog(session, client, job, shouldFollow);
    });

  program
    .command("audit")
    .summary("export a job's whole audit as JSON Lines")
    .description(
      "Export a job's whole audit as JSON Lines: the job, its messages, its attempts, then every record.",
    )
    .argument(...JOB_ARGUMENT)
    .addHelpText("after", formatExamples("firefly audit changelog > changelog.jsonl"))
    .action(async (reference: string) => {
      const client = await session.getClient();
      for await (const chunk of await client.export(reference)) await output.writeJsonText(chunk);
    });
}

async function printLog(
  session: Session,
  client: FireflyClient,
  initialJob: Job,
  shouldFollow: boolean,
): Promise<void> {
  const screen = new Screen(process.stdout);
  const transcript = new Transcript(screen, true);

  async function onRecord(record: AuditRecord): Promise<void> {
    transcript.addRecord(record);
    if (record.type !== "started") return;
    for (const messageNumber of record.resuming ? [] : record.messages) {
      const { messages } = await jobFollower.client.messages(initialJob.id, {
        cursor: String(messageNumber - 1),
        limit: 1,
      });
      screen.writeLine(
        screen.colorize(
          "bold",
          sanitizeText(messages[0]?.text ?? "")
            .trimEnd()
            .replace(/^/gm, "> "),
        ),
      );
    }
  }

  const callbacks: JobFollowerCallbacks = {
    onRecord,
    onText: (text) => transcript.printDelta(text),
    onJob: (job) => screen.setStatus(job.waiting ?? job.state),
  };
  const jobFollower = new JobFollower(session, client, initialJob, callbacks);
  const job = await jobFollower.waitUntilSettled(shouldFollow ? undefined : 0).finally(() => screen.close());
  session.output.printNote(await formatLogFooter(jobFollower.client, job));
}

async function formatLogFooter(client: FireflyClient, job: Job): Promise<string> {
  if (!isSettledWithoutAutoResume(job)) {
    const waitReason = formatWaitReason(job);
    return `The job is ${job.state}${waitReason ? `: ${waitReason}` : ""}. To keep following it, add -f.`;
  }
  const formatAction = (action: SuggestedAction) =>
    action.code === "read_logs" ? "see above" : formatCommand(action);
  return formatJobSummary(job, await fetchNextStep(client, job, formatAction));
}
