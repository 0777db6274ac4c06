import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { courtName } from "../../identity/rules/courts.ts";
import { keysGivenBy } from "../../identity/rules/given-keys.ts";
import { runsBowling } from "../../identity/rules/ownership.ts";
import { MANAGED_ROLES, managesRole } from "../../identity/rules/reach.ts";
import { Action, Rename } from "../ui/forms/action.tsx";
import { patch } from "../ui/forms/edits.ts";
import { Choice, Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { ADMIN_TABS, Card, Page } from "../ui/page.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { type Caller, homeOf, setSession, useSession } from "../ui/server/session.ts";
import { loadLeagues } from "../ui/server/shared-lists.ts";
import { SignIn } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { dateAndTime } from "../ui/words.ts";
import { AdminWarnings } from "./admin-warnings.tsx";
import { InvitationTable, isStillOpen, loadInvitations, NewKey, NewLink } from "./invitations.tsx";
import { askToRevoke } from "./revoking.tsx";

type Key = Schemas["Key"];
type Made = Schemas["CreatedKey"] | Schemas["CreatedInvitation"];

const ROLES = {
  referee: "Referee",
  sensor: "Sensor",
  secretary: "Secretary",
  manager: "Manager",
  lanes: "Lanes",
  game: "Game",
  admin: "Admin",
};

const WHAT_ROLES_DO: Record<Key["role"], string> = {
  referee: "A referee scores Battleminton battles, and can run tournaments of their own.",
  sensor: "A sensor reports contacts by itself. Create a key for it.",
  secretary: "A secretary runs one bowling league, with its money.",
  manager: "A manager runs every bowling league, and lets secretaries in.",
  lanes: "The lanes' scoring computer sends one league's games by itself. Create a key for it.",
  game: "A game sends high scores. Create a key for it.",
  admin: "An admin can do everything.",
};
const WAY_BACK_IN = "If no other admin is signed in, the way back is to run “tallyhouse keys create” on the server.";

const loadKeys = (): Promise<Key[]> => allItems((query) => api.GET("/v1/keys", { params: { query } }));

async function loadAll() {
  const [keys, invitations, leagues, tournaments, boards] = await Promise.all([
    loadKeys(),
    loadInvitations(),
    loadLeagues(),
    allItems((query) => api.GET("/v1/tournaments", { params: { query } })),
    allItems((query) => api.GET("/v1/boards", { params: { query } })),
  ]);
  return { keys, invitations, leagues, tournaments, boards };
}
type All = Awaited<ReturnType<typeof loadAll>>;

const optionsOf = (things: { id: string; name: string }[]): string[][] =>
  things.toReversed().map(({ id, name }) => [id, name]);

function describeGrant(all: All, { role, leagueId, tournamentId, court, boards }: Key | Schemas["Invitation"]): string {
  const nameIn = (things: { id: string; name: string }[], id: string | null): string | null =>
    id && (things.find((thing) => thing.id === id)?.name ?? "(deleted)");
  return [
    ROLES[role],
    nameIn(all.leagues, leagueId),
    nameIn(all.tournaments, tournamentId),
    court && courtName(court),
    ...(boards ?? []).map((id) => nameIn(all.boards, id)),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Admission({ all, caller, onMade }: { all: All; caller: Caller; onMade(made: Made): void }): VNode {
  const roles = Object.entries(ROLES).filter(([each]) => managesRole(caller, each));
  const [role, setRole] = useState(roles[0]?.[0] as Key["role"]);
  const boards = all.boards.filter(({ verified }) => !verified);
  async function admit(form: FormValues): Promise<string> {
    const board = form.optional("boards");
    const body = {
      name: form.text("name"),
      role,
      leagueId: form.optional("leagueId"),
      tournamentId: form.optional("tournamentId"),
      court: form.optional("court"),
      boards: board ? [board] : undefined,
    };
    onMade(
      await (form.pressed === "Invite"
        ? answerOf(api.POST("/v1/invitations", { body }))
        : answerOf(api.POST("/v1/keys", { body }))),
    );
    return "";
  }
  return (
    <Form submit={["Invite", "Create key"]} onSubmit={admit}>
      <Field label="Who it is for" name="name" required />
      <Choice label="Role" name="role" options={roles} onChoose={(chosen) => setRole(chosen as typeof role)} />
      {MANAGED_ROLES.includes(role) && (
        <Choice
          label={role === "lanes" ? "League, for the lanes" : "League, for a secretary"}
          name="leagueId"
          options={optionsOf(all.leagues)}
        />
      )}
      {(role === "referee" || role === "sensor") && (
        <>
          <Choice label="Tournament" name="tournamentId" options={[["", "Any"], ...optionsOf(all.tournaments)]} />
          <Field label="Court (optional)" name="court" />
        </>
      )}
      {role === "game" && <Choice label="Board" name="boards" options={[["", "Any"], ...optionsOf(boards)]} />}
      <p class="hint line">{WHAT_ROLES_DO[role]}</p>
    </Form>
  );
}

function KeyTable({ all, caller }: { all: All; caller: Caller }): VNode {
  function describeMaking({ createdAt, createdBy }: Key): string {
    const maker = all.keys.find(({ id }) => id === createdBy)?.name ?? "the server's operator";
    return dateAndTime(createdAt) + (createdBy ? `, by ${maker}` : "");
  }
  async function revoke(key: Key): Promise<void> {
    const question =
      key.id === caller.id
        ? `Revoke this device's own key, ${key.name}? You will be signed out for good. ${WAY_BACK_IN}`
        : `Revoke the key for ${key.name}? It will never work again.`;
    // Another tab, or the key's holder, may have given more since this page was loaded.
    const keepGiven = await askToRevoke(question, key.name, keysGivenBy(key, await loadKeys(), caller.id));
    await answerOf(api.DELETE("/v1/keys/{id}", at(key.id, { keepGiven })));
  }
  const actions = (key: Key): VNode => (
    <span class="row">
      <Rename name={key.name} to={(name) => patch("/v1/keys/{id}", key, key, { name })} />
      <Action run={() => revoke(key)}>Revoke</Action>
    </span>
  );
  return (
    <Table
      caption="Who has access"
      rows={all.keys}
      empty="Nobody has been let in yet."
      highlight={({ id }) => id === caller.id}
      columns={{
        Name: (key) => key.name,
        Role: (key) => describeGrant(all, key),
        Made: describeMaking,
        "Last used": ({ lastUsedAt }) => lastUsedAt && dateAndTime(lastUsedAt),
        Actions: (key) => (key.revokedAt ? "Revoked" : actions(key)),
      }}
    />
  );
}

function Administration({ caller }: { caller: Caller }): VNode {
  const [made, setMade] = useState<Made[]>([]);
  const loading = useLoad(loadAll);
  const { data: all } = loading;
  const waiting = all?.invitations.filter(({ status }) => status === "open" || status === "expired");
  const show = (latest: Made): void => setMade([latest, ...made]);
  return (
    <>
      {caller.role === "admin" && <AdminWarnings />}
      <Card title="Let someone in">
        <p class="hint">Invite a person, who gets a link to open. Create a key for a program or a sensor.</p>
        {all && <Admission all={all} caller={caller} onMade={show} />}
        {made.map((each) =>
          "key" in each ? (
            <NewKey key={each.id} name={each.name} secret={each.key} />
          ) : (
            isStillOpen(each, all?.invitations) && <NewLink key={each.id} invitation={each} />
          ),
        )}
      </Card>
      <Loaded from={loading}>
        {(loaded) => (
          <>
            <InvitationTable rows={waiting ?? []} more={{ Role: (row) => describeGrant(loaded, row) }} />
            <KeyTable all={loaded} caller={caller} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function Keys(): VNode {
  const { route } = useLocation();
  const { caller, wasInvited } = useSession();
  if (!caller)
    return (
      <Page title="Sign in" help="access">
        <SignIn to="change anything" onSignedIn={() => route("/")} />
      </Page>
    );
  const isAdmin = caller.role === "admin";
  return (
    <Page
      title={runsBowling(caller) ? "People and access" : "Your account"}
      tabs={isAdmin ? ADMIN_TABS : undefined}
      help="access"
    >
      <p class="row">
        <span>
          You are signed in on this device as {caller.name} ({caller.role}).
        </span>
        {!isAdmin && <a href={homeOf(caller)}>Go to your page</a>}
        <Action
          confirm={
            wasInvited &&
            `Sign ${caller.name} out? You will need a new invitation to get in again. ${isAdmin ? WAY_BACK_IN : ""}`
          }
          run={async () => setSession({})}
        >
          Sign out
        </Action>
      </p>
      {runsBowling(caller) && <Administration key={caller.id} caller={caller} />}
    </Page>
  );
}
