import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { keysGivenBy } from "../../identity/rules/given-keys.ts";
import { Copy } from "../ui/copy.tsx";
import { Action } from "../ui/forms/action.tsx";
import { Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { Card } from "../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { session } from "../ui/server/session.ts";
import { ShareLink } from "../ui/share-link.tsx";
import { type Columns, Table } from "../ui/table.tsx";
import { dateAndTime } from "../ui/words.ts";
import { askToRevoke } from "./revoking.tsx";

type Invitation = Schemas["Invitation"];

export const loadInvitations = (): Promise<Invitation[]> =>
  allItems((query) => api.GET("/v1/invitations", { params: { query } }));

export const NewKey = ({ name, secret }: { name: string; secret: string }): VNode => (
  <p class="notice" role="status">
    Copy the key for {name} now, because it is shown only once: <code>{secret}</code> <Copy text={secret} />
  </p>
);

export const NewLink = ({
  invitation: { name, url, expiresAt },
}: {
  invitation: Schemas["CreatedInvitation"];
}): VNode => (
  <ShareLink url={url} label={`the invitation for ${name}`}>
    <p>
      Let <b>{name}</b> scan this, or send them the link. It is shown only now, and works on one device, until{" "}
      {dateAndTime(expiresAt)}.
    </p>
  </ShareLink>
);

/**
 * An invitation's link is shown only once, so it stays on the page until the list shows that it is used or withdrawn.
 */
export const isStillOpen = ({ id }: { id: string }, listed: Invitation[] = []): boolean =>
  !listed.some((each) => each.id === id && each.status !== "open");

const describeStatus = ({ status, expiresAt, lastUsedAt }: Invitation): string =>
  ({
    open: `Open until ${dateAndTime(expiresAt)}`,
    expired: "Expired",
    accepted: lastUsedAt ? `Last here ${dateAndTime(lastUsedAt)}` : "Accepted",
    revoked: "Removed",
  })[status];

/** An invitation that has given no key is treated as revoked, since nobody loses access with it. */
const keyOf = ({ id, name, role, invitedBy, status, createdAt }: Invitation) => ({
  id,
  name,
  role,
  createdBy: invitedBy,
  revokedAt: status === "accepted" ? null : createdAt,
});

export function InvitationTable({ rows, more }: { rows: Invitation[]; more?: Columns<Invitation> }): VNode {
  async function withdraw({ id, name, role, status }: Invitation): Promise<void> {
    const question = `${status === "accepted" ? "Remove" : "Withdraw the invitation for"} ${name}? They will need a new invitation to get in.`;
    const keys = (await loadInvitations()).map(keyOf);
    const keepGiven = await askToRevoke(question, name, keysGivenBy({ id, role }, keys, session().caller?.id));
    await answerOf(api.DELETE("/v1/invitations/{id}", at(id, { keepGiven })));
  }
  const withdrawal = (invitation: Invitation): VNode => (
    <Action run={() => withdraw(invitation)}>{invitation.status === "accepted" ? "Remove" : "Withdraw"}</Action>
  );
  return (
    <Table
      caption="Invitations"
      rows={rows.filter(({ status }) => status !== "revoked").toReversed()}
      columns={{ Name: ({ name }) => name, ...more, Status: describeStatus, Actions: withdrawal }}
    />
  );
}

/** Invites people to one league or tournament, and lists those whom this key has let in there. */
export function Invitations({
  title,
  grantIn,
  isHere,
  more,
  children,
}: {
  title: string;
  grantIn(form: FormValues): Omit<Schemas["NewKey"], "name">;
  isHere(invitation: Invitation): boolean;
  more?: Columns<Invitation>;
  /** Fields for `grantIn`. */
  children?: ComponentChildren;
}): VNode {
  const [made, setMade] = useState<Schemas["CreatedInvitation"][]>([]);
  const listed = useLoad(loadInvitations);
  async function invite(form: FormValues): Promise<string> {
    const invitation = await answerOf(
      api.POST("/v1/invitations", { body: { name: form.text("name"), ...grantIn(form) } }),
    );
    setMade([invitation, ...made]);
    return "";
  }
  return (
    <Card title={title}>
      <Form submit="Invite" onSubmit={invite}>
        <Field label="Who it is for" name="name" required />
        {children}
      </Form>
      {made
        .filter((each) => isStillOpen(each, listed.data))
        .map((invitation) => (
          <NewLink key={invitation.id} invitation={invitation} />
        ))}
      <Loaded from={listed}>{(rows) => <InvitationTable rows={rows.filter(isHere)} more={more} />}</Loaded>
    </Card>
  );
}
