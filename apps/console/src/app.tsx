import { lazy, type ReactNode } from "react";
import { Link, Route, Switch } from "wouter";
import { session } from "./api/session";
import { Shell } from "./shell/shell";
import { SignIn } from "./shell/sign-in";
import { Empty, Page } from "./ui/page";
import { Jobs } from "./views/jobs/jobs";
import { Overview } from "./views/overview/overview";

const JobPage = lazy(() => import("./views/job/job"));
const Workflows = lazy(() => import("./views/workflows/workflows"));
const RunPage = lazy(() => import("./views/workflows/run"));
const Access = lazy(() => import("./views/access/access"));
const Monitor = lazy(() => import("./views/messages/monitor"));
const Conversations = lazy(() => import("./views/messages/conversations"));

export function App({ linkProblem }: { linkProblem: string | undefined }): ReactNode {
  if (!session.use()) return <SignIn linkProblem={linkProblem} />;
  return (
    <Shell>
      <Switch>
        <Route path="/" component={Overview} />
        <Route path="/jobs" component={Jobs} />
        <Route path="/jobs/:id/:tab?">{({ id, tab }) => <JobPage key={id} reference={id} tab={tab} />}</Route>
        <Route path="/workflows" component={Workflows} />
        <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
        <Route path="/agents" component={Access} />
        <Route path="/monitor" component={Monitor} />
        <Route path="/conversations/:id?">{({ id }) => <Conversations id={id} />}</Route>
        <Page title="Not found">
          <Empty>
            There is no such page. Go to the <Link href="/">overview</Link>.
          </Empty>
        </Page>
      </Switch>
    </Shell>
  );
}
