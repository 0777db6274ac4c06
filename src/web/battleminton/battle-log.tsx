import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { owns } from "../../identity/rules/ownership.ts";
import { Action } from "../ui/forms/action.tsx";
import { patch } from "../ui/forms/edits.ts";
import { Field } from "../ui/forms/fields.tsx";
import { Form, type FormValues } from "../ui/forms/form.tsx";
import { BATTLEMINTON_TABS, Card, Page } from "../ui/page.tsx";
import { Pager, usePlace } from "../ui/place.tsx";
import { allItems, answerOf, api, at, type Schemas } from "../ui/server/api.ts";
import { Loaded, useLoad } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { Table } from "../ui/table.tsx";
import { capitalised, dateAndTime } from "../ui/words.ts";
import { describeContact, describeResult, WAITS } from "./events.ts";
import { HeldContacts } from "./held-contacts.tsx";
import { useMayReferee } from "./may-referee.ts";
import { ResultForm } from "./result-form.tsx";

type Battle = Schemas["Battle"];

interface Props {
  battle: Battle;
}

const describeDecision = ({ kind, contactNumber }: Schemas["Decision"]): string =>
  ({
    void: `Voided contact ${contactNumber}`,
    restore: `Restored contact ${contactNumber}`,
    afterFinish: `Sent a late contact, which put contact ${contactNumber} after the finish`,
    paperResult: "Entered a result from paper",
    clock: "Started, paused or reset the clock",
    finish: contactNumber ? `Ended it with contact ${contactNumber}` : "Finished it",
    forfeit: "Recorded a forfeit",
    reopen: "Reopened it",
    correction: "Corrected who played",
    courtChange: "Changed its court",
  })[kind];

function Entries({ battle }: Props): VNode {
  const { id } = battle;
  const [{ page }] = usePlace();
  const entries = useLoad(
    () =>
      Promise.all([
        answerOf(api.GET("/v1/battles/{id}/contacts", at(id, { cursor: page, limit: 100 }))),
        allItems((query) => api.GET("/v1/battles/{id}/decisions", at(id, query))),
      ]),
    [page, battle.version],
  );
  const describe = (contact: Schemas["Contact"]): string => describeContact(battle, contact, contact.points);
  function correction(contact: Schemas["Contact"]): VNode {
    const kind = contact.voided ? "restore" : "void";
    const params = { path: { id, contactId: contact.id } };
    return (
      <Action
        key={kind}
        confirm={`${capitalised(kind)} contact ${contact.number}, ${describe(contact)}?`}
        run={() => answerOf(api.POST(`/v1/battles/{id}/contacts/{contactId}/${kind}`, { params }))}
      >
        {capitalised(kind)}
      </Action>
    );
  }
  return (
    <Loaded from={entries}>
      {([contacts, decisions]) => (
        <>
          <Table
            caption="Contacts"
            rows={contacts.items}
            empty="There are no contacts yet."
            columns={{
              "#No.": (row) => row.number,
              Contact: (row) =>
                row.voided ? (
                  <>
                    <s>{describe(row)}</s> Voided
                  </>
                ) : (
                  describe(row)
                ),
              When: (row) => new Date(row.occurredAt ?? row.createdAt).toLocaleTimeString(),
              By: (row) => [row.keyName, row.source].filter(Boolean).join(", ") || null,
              Actions: correction,
            }}
          />
          <Pager nextCursor={contacts.nextCursor} />
          <Table
            caption="Decisions"
            rows={decisions}
            columns={{ When: (row) => dateAndTime(row.createdAt), Who: (row) => row.keyName, What: describeDecision }}
          />
        </>
      )}
    </Loaded>
  );
}

const changeable = ({ west, east, court }: Battle) => ({ west: west.name, east: east.name, court });

function Deletion({ battle: { id, summary } }: { battle: Battle }): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const owner = useLoad(() => answerOf(api.GET("/v1/battles/{id}/owner", at(id))), [id]);
  return (
    <Loaded from={owner}>
      {(made) =>
        owns(caller, made) ? (
          <Action
            confirm={`Delete the battle ${summary}, with all its contacts? This can't be undone.`}
            run={() => answerOf(api.DELETE("/v1/battles/{id}", at(id))).then(() => route("/battles", true))}
          >
            Delete battle
          </Action>
        ) : (
          <p class="hint">Only the referee who started this battle, or an admin, can delete it.</p>
        )
      }
    </Loaded>
  );
}

function Corrections({ battle }: Props): VNode | null {
  // A referee for one court can't move a battle off it.
  const mayMove = !useCaller()?.court;
  const seen = changeable(battle);
  function save(form: FormValues): Promise<unknown> {
    const { west, east } = seen;
    const wanted = {
      west: form.optional("west") ?? west,
      east: form.optional("east") ?? east,
      court: mayMove ? (form.optional("court") ?? null) : seen.court,
    };
    return patch("/v1/battles/{id}", battle, seen, wanted, changeable);
  }
  if (battle.tournamentId && !mayMove) return null;
  return (
    <Card title="Correct this battle">
      <Form submit="Save battle" onSubmit={save}>
        {!battle.tournamentId && (
          <>
            <Field label="West" name="west" initial={seen.west} required />
            <Field label="East" name="east" initial={seen.east} required />
          </>
        )}
        {mayMove && <Field label="Court" name="court" initial={seen.court} />}
      </Form>
      {!battle.tournamentId && <Deletion battle={battle} />}
    </Card>
  );
}

function Sets({ battle: { id, tournamentId, west, version } }: { battle: Battle }): VNode {
  const matches = useLoad(
    () =>
      allItems((page) =>
        api.GET("/v1/tournaments/{id}/matches", at(tournamentId ?? "", { ...page, playerId: west.playerId })),
      ),
    [id, version],
  );
  const sets = matches.data?.find((match) => match.sets.some(({ battleId }) => battleId === id))?.sets ?? [];
  return (
    <nav class="row" aria-label="Sets">
      {sets.map(({ battleId, west, east, winner }, index) => {
        const words = `Set ${index + 1}${winner ? `: ${west}–${east}` : ""}`;
        return battleId === id ? (
          <b key={battleId}>{words}</b>
        ) : (
          <a key={battleId} href={`/battles/${battleId}/log`}>
            {words}
          </a>
        );
      })}
    </nav>
  );
}

export function BattleLog({ id }: { id: string }): VNode {
  const loading = useLoad(() => answerOf(api.GET("/v1/battles/{id}", at(id))), [id]);
  const mayReferee = useMayReferee(loading.data);
  return (
    <Page help="refereeing" title={loading.data?.summary ?? "Battle"} tabs={BATTLEMINTON_TABS}>
      <Loaded from={loading}>
        {(battle) => (
          <Restricted allowed={mayReferee} to="correct this battle">
            <p class="row">
              <b>
                {battle.status === "finished"
                  ? describeResult(battle)
                  : battle.waitsFor
                    ? WAITS[battle.waitsFor]
                    : "Live"}
              </b>
              <a href={`/battles/${id}/pad`}>Referee pad</a>
              {battle.tournamentId && <a href={`/tournaments/${battle.tournamentId}/bracket`}>Bracket</a>}
            </p>
            {battle.set && <Sets battle={battle} />}
            <HeldContacts of={{ battleId: id }} version={battle.version} />
            <Card title={battle.set ? `Result of set ${battle.set.number} from paper, in points` : "Result from paper"}>
              <ResultForm battle={battle} />
            </Card>
            <Corrections battle={battle} />
            <Entries battle={battle} />
          </Restricted>
        )}
      </Loaded>
    </Page>
  );
}
