import { Activity, Bot, GitFork, LayoutDashboard, ListChecks, LogOut, MessagesSquare } from "lucide-react";
import { type ReactNode, Suspense, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { isLive, maintainConnection } from "../api/feed";
import { useAgents, useStatus } from "../api/queries";
import { signOut } from "../api/session";
import logo from "../firefly.svg";
import { useActivationGuard } from "../ui/activation-guard";
import { Loading } from "../ui/page";
import { Badge } from "../ui/state";
import { ErrorBoundary } from "./error-boundary";
import { ThemeButton } from "./theme";

/** The status is polled, since a config edit and a full disk emit no events. */
const STATUS_REFRESH_MS = 5000;

const VIEWS = [
  { href: "/", name: "Overview", Icon: LayoutDashboard, pathPattern: /^\/$/ },
  { href: "/jobs", name: "Jobs", Icon: ListChecks, pathPattern: /^\/jobs/ },
  { href: "/workflows", name: "Workflows", Icon: GitFork, pathPattern: /^\/(workflows|runs)/ },
  { href: "/agents", name: "Agents & access", short: "Agents", Icon: Bot, pathPattern: /^\/agents/ },
  { href: "/monitor", name: "Live monitor", short: "Monitor", Icon: Activity, pathPattern: /^\/monitor/ },
  {
    href: "/conversations",
    name: "Conversations",
    short: "Threads",
    Icon: MessagesSquare,
    pathPattern: /^\/conversations/,
  },
];

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const live = isLive.use();
  useEffect(maintainConnection, []);
  const view = path.split("/", 3).join("/");
  // A new view scrolls to the top. Switching between a job's tabs does not count as a new view.
  useEffect(() => void scrollTo(0, 0), [view]);
  // The agents query also synchronizes the server time for every view.
  useAgents();

  return (
    <div className="shell">
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="sidebar">
        <p className="brand">
          <img src={logo} alt="" width={22} height={22} /> Firefly
        </p>
        <nav aria-label="Views">
          {VIEWS.map(({ href, name, short = name, Icon, pathPattern }) => (
            <Link key={href} href={href} aria-current={pathPattern.test(path) ? "page" : undefined}>
              <Icon />
              <span className="wide-only">{name}</span>
              <span className="narrow-only">{short}</span>
            </Link>
          ))}
        </nav>
        <div className="session">
          <Badge tone={live ? "good" : "bad"}>{live ? "Live" : "Offline"}</Badge>
          <ThemeButton />
          <SignOutButton />
        </div>
      </header>
      <main id="main" tabIndex={-1}>
        <Banners live={live} />
        <ErrorBoundary routePath={path}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}

/** Uses an activation guard, because on a phone this button is directly beneath a dialog's Close button. */
function SignOutButton(): ReactNode {
  const guard = useActivationGuard();
  return (
    <button
      ref={guard.ref}
      type="button"
      className="icon"
      aria-label="Sign out"
      title="Sign out"
      onClick={() => guard.accept() && signOut()}
    >
      <LogOut />
    </button>
  );
}

function Banners({ live }: { live: boolean }): ReactNode {
  const { isDemo, configError, unsaved = [] } = useStatus(STATUS_REFRESH_MS).data ?? {};
  return (
    <div role="status" className="banners">
      {!live && (
        <p className="banner bad">
          The service does not respond, so this page is out of date. The page keeps retrying. If you stopped
          the service, run <code>firefly restart</code>.
        </p>
      )}
      {unsaved.length > 0 && (
        <p className="banner bad">
          The disk is full or failing. Free some space, so that running jobs can be saved.
        </p>
      )}
      {configError && (
        <p className="banner warning">The latest edit of the config is not in use. {configError}</p>
      )}
      {isDemo && (
        <p className="banner neutral">
          This is a demo. A scripted provider writes every answer, and nothing is kept.
        </p>
      )}
    </div>
  );
}
