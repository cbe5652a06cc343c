import type { NewToken, Token, TokenRequest } from "@firefly/api";
import { SCOPES } from "@firefly/api/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { getApiClient } from "../../api/session";
import { clock } from "../../time/clock";
import { Countdown } from "../../time/times";
import { ActionButton } from "../../ui/action-button";
import { Copyable } from "../../ui/copy";
import { Dialog } from "../../ui/dialog";
import { Checkbox, Input } from "../../ui/fields";
import { Form, type FormValues, parseCommaList } from "../../ui/form";
import { DefinitionList, QueryLoader, Rows, Section } from "../../ui/page";
import { RevokeDialog } from "./revoke-dialog";

function toTokenRequest(values: FormValues): TokenRequest {
  const { name = "", profiles, dirs, expires } = values;
  return {
    name,
    scopes: SCOPES.filter((scope) => values[scope]),
    profiles: parseCommaList(profiles),
    dirs: parseCommaList(dirs),
    expires,
  };
}

export function Tokens(): ReactNode {
  const query = useQuery({
    queryKey: ["tokens"],
    queryFn: () => getApiClient().tokens(),
    refetchOnWindowFocus: true,
  });
  return (
    <Section
      title="Application tokens"
      actions={
        <Dialog label="New token" title="New application token">
          {() => <TokenForm />}
        </Dialog>
      }
    >
      <QueryLoader query={query}>
        {({ tokens }) => (
          <Rows items={tokens} empty="No tokens. Create one to let a program use the HTTP API.">
            {(token) => (
              <TokenRow key={token.id} token={token} isRestorable={isTokenRestorable(token, tokens)} />
            )}
          </Rows>
        )}
      </QueryLoader>
    </Section>
  );
}

/** Whether `token` is a revoked chat token, and the newest token with its name. */
function isTokenRestorable(token: Token, tokens: readonly Token[]): boolean {
  return (
    token.isChat && token.revokedAt !== null && tokens.findLast(({ name }) => name === token.name) === token
  );
}

function TokenRow({
  token: { id, name, scopes, profiles, dirs, isChat, expiresAt, revokedAt },
  isRestorable,
}: {
  token: Token;
  isRestorable: boolean;
}): ReactNode {
  const hasExpired = Date.parse(expiresAt ?? "") <= clock.use().now;
  const inactiveReason = (revokedAt && "revoked") || (hasExpired && "expired");
  return (
    <li className="agent" aria-label={name}>
      <div className="grow">
        <strong>{name}</strong>
        <p className="muted">
          {inactiveReason ||
            (expiresAt ? (
              <>
                expires <Countdown to={expiresAt} />
              </>
            ) : (
              "active"
            ))}
        </p>
      </div>
      <DefinitionList
        entries={{
          Scopes: scopes.join(", "),
          Profiles: profiles.join(", "),
          Directories: dirs.join(", ") || "Empty workspaces",
        }}
      />
      <div className="actions">
        {isRestorable && (
          <ActionButton performAction={() => getApiClient().restoreToken(id)}>Restore</ActionButton>
        )}
        {!inactiveReason && (
          <RevokeDialog name={name} performAction={() => getApiClient().revokeToken(id)}>
            {isChat
              ? "The token's chats lose access, even after they restart, until you restore the token."
              : "The token stops working immediately. Its jobs continue."}
          </RevokeDialog>
        )}
      </div>
    </li>
  );
}

function renderCreatedToken({ token }: NewToken): ReactNode {
  return (
    <div className="form">
      <p className="muted">Copy the token now. Firefly stores only its hash, and cannot show it again.</p>
      <Copyable text={token} label="the token" />
    </div>
  );
}

function TokenForm(): ReactNode {
  return (
    <Form
      submitLabel="Create"
      performAction={(values) => getApiClient().createToken(toTokenRequest(values))}
      renderResult={renderCreatedToken}
    >
      <div className="pair">
        <Input name="name" label="Name" required />
        <Input name="expires" label="Expires after" placeholder="30d" />
      </div>
      <fieldset>
        <legend>Scopes</legend>
        {SCOPES.map((scope) => (
          <Checkbox key={scope} name={scope} label={scope} defaultChecked={scope === "read"} />
        ))}
      </fieldset>
      <Input name="profiles" label="Profiles" hint="Comma-separated. If empty, the default profile." />
      <Input
        name="dirs"
        label="Directories"
        hint="Comma-separated absolute paths. If empty, only empty workspaces."
      />
    </Form>
  );
}
