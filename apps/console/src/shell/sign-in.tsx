import { isLoopback } from "@firefly/api/client";
import type { ReactNode } from "react";
import { signIn } from "../api/session";
import logo from "../firefly.svg";
import { Copyable } from "../ui/copy";
import { Input } from "../ui/fields";
import { Form } from "../ui/form";
import { ErrorMessage } from "../ui/page";

export function SignIn({ linkProblem }: { linkProblem: string | undefined }): ReactNode {
  const isLocal = isLoopback(location.hostname);
  return (
    <main className="sign-in">
      <title>Sign in · Firefly</title>
      <img src={logo} alt="" width={40} height={40} />
      <h1>Sign in to Firefly</h1>
      <ErrorMessage error={linkProblem ? { message: linkProblem } : null} />
      <p className="muted">
        Run this on the service's machine, and{" "}
        {isLocal ? "it signs your browser in" : "scan or open the link that it gives"}:
      </p>
      <Copyable text={`firefly panel ${isLocal ? "--open" : "--phone"}`} label="the command" />
      <Form submitLabel="Sign in" performAction={({ token = "" }) => signIn(token.trim())}>
        <Input
          name="token"
          type="password"
          label="Or paste the owner's token"
          hint="firefly panel prints the token's path. This page does not store the token."
          required
        />
      </Form>
    </main>
  );
}
