import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/lists.css";
import "./styles/text.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/query-client";
import { signInByLink } from "./api/session";
import { App } from "./app";
import { ActivationNotice } from "./shell/activation-notice";

const linkProblem = await signInByLink();
const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App linkProblem={linkProblem} />
        <ActivationNotice />
      </QueryClientProvider>
    </StrictMode>,
  );
}
