import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { SIDES, type Side } from "../../battleminton/rules/battle.ts";
import { pointsFor } from "../../battleminton/rules/contact.ts";
import { type BodyPart, EVENTS, SHUTTLECOCK_PARTS, type ShuttlecockPart } from "../../battleminton/rules/events.ts";
import { refereesAt } from "../../identity/rules/reach.ts";
import { Action } from "../ui/action.tsx";
import { answerOf, api, at, problemIn, type Schemas } from "../ui/api.ts";
import { ErrorNotice, Waiting } from "../ui/loading.tsx";
import { Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { Restricted } from "../ui/sign-in.tsx";
import { stored } from "../ui/storage.ts";
import { useStream } from "../ui/stream.ts";
import { useUnsaved } from "../ui/unsaved.ts";
import { capitalised, counted } from "../ui/words.ts";
import { describeContact, describeResult } from "./events.ts";
import { Figure } from "./figure.tsx";
import { type Tap, TapQueue } from "./tap-queue.ts";

type Battle = Schemas["Battle"];

const lastSeen = stored<Battle | null>("pad battle", null);

const worthOf = (battle: Battle, contact: Omit<Schemas["NewContact"], "scorer">): number =>
  pointsFor(EVENTS[battle.event], contact, battle.points);

/** The contacts that Undo can reach, oldest first: the server's last one, then those still on this device. */
function standingContacts(
  battle: Battle,
  unsent: Tap[],
): { id: string; contact: Schemas["NewContact"]; isUnsent: boolean }[] {
  const { lastContact } = battle;
  const all = [
    ...(lastContact ? [{ id: lastContact.id, contact: lastContact, isUnsent: false }] : []),
    ...unsent.flatMap((tap) => ("contact" in tap ? [{ id: tap.key, contact: tap.contact, isUnsent: true }] : [])),
  ];
  return all.filter(({ id }) => !unsent.some((tap) => "undoes" in tap && tap.undoes === id));
}

function Outbox({ queue, stale }: { queue: TapQueue; stale: boolean }): VNode {
  const { unsent, refused } = queue.taps;
  const isStuck = unsent.length > 0 && (stale || queue.trouble);
  useUnsaved(false, unsent.length > 0);
  return (
    <>
      <p role="status" class={isStuck || stale ? "notice warn" : "notice"}>
        {unsent.length > 0
          ? `${counted(unsent.length, "tap")} not sent yet: ${unsent.map(({ label }) => label).join("; ")}`
          : stale
            ? "Offline. Taps are kept here and sent later."
            : "Everything is sent."}
      </p>
      {queue.trouble === "key" && unsent.length > 0 && (
        <p class="notice bad" role="alert">
          These taps wait on this device until it has a key for this battle.
        </p>
      )}
      {refused.length > 0 && (
        <div class="notice bad" role="alert">
          {refused.map(({ key, label, reason }) => (
            <p key={key}>
              <b>Refused: {label}.</b> {reason}
            </p>
          ))}
          <button type="button" onClick={() => queue.dismissRefused()}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}

function Controls({ battle, queue }: { battle: Battle; queue: TapQueue }): VNode {
  const [scorer, setScorer] = useState<Side>("west");
  const [shuttlecockPart, setShuttlecockPart] = useState<ShuttlecockPart>("base");
  const contacts = standingContacts(battle, queue.taps.unsent);
  const last = contacts.at(-1);
  const describe = (contact: Schemas["NewContact"]): string =>
    describeContact(battle, contact, worthOf(battle, contact));
  const unsentPoints = (side: Side): number =>
    contacts
      .filter(({ contact, isUnsent }) => isUnsent && contact.scorer === side)
      .reduce((sum, { contact }) => sum + worthOf(battle, contact), 0);
  const worth = (bodyPart: BodyPart): number => worthOf(battle, { shuttlecockPart, bodyPart });

  function tap(bodyPart: BodyPart): void {
    const contact = { scorer, shuttlecockPart, bodyPart };
    queue.add({ contact }, describe(contact));
    setShuttlecockPart("base");
    navigator.vibrate?.(15);
  }

  return (
    <div class={`pad ${scorer}`}>
      <fieldset class="scorers" aria-label="Who scored">
        {SIDES.map((side) => (
          <button key={side} type="button" class={side} aria-pressed={side === scorer} onClick={() => setScorer(side)}>
            <span>{battle[side].name}</span>
            <b>
              {battle[side].score}
              {unsentPoints(side) > 0 && <small> +{unsentPoints(side)}</small>}
            </b>
          </button>
        ))}
      </fieldset>
      {battle.status === "finished" ? (
        <div class="card result">
          <h2>{describeResult(battle)}</h2>
          <a class="button primary" href={battle.tournamentId ? `/tournaments/${battle.tournamentId}` : "/battles"}>
            On to the next battle
          </a>
        </div>
      ) : (
        <>
          <Figure
            label={`Where ${battle[scorer].name} hit`}
            numberOn={worth}
            weightOf={(part) => Math.sign(worth(part))}
            onTap={tap}
          />
          <fieldset class="pair" aria-label="Part of the shuttlecock">
            {SHUTTLECOCK_PARTS.map((part) => (
              <button
                key={part}
                type="button"
                aria-pressed={part === shuttlecockPart}
                onClick={() => setShuttlecockPart(part)}
              >
                {capitalised(part)}
              </button>
            ))}
          </fieldset>
        </>
      )}
      <button
        type="button"
        disabled={!last}
        value={last?.id}
        onClick={() => last && queue.add({ undoes: last.id }, `undo ${describe(last.contact)}`)}
      >
        {last ? `Undo ${describe(last.contact)}` : "Nothing to undo"}
      </button>
    </div>
  );
}

function Ending({ battle, queue }: { battle: Battle; queue: TapQueue }): VNode {
  return (
    <p class="row">
      {battle.status === "live" ? (
        <>
          <button
            type="button"
            onClick={() => confirm(`Finish the battle ${battle.summary}?`) && queue.add({ finish: true }, "finish")}
          >
            Finish
          </button>
          {SIDES.map((by) => (
            <Action
              key={by}
              confirm={`${battle[by].name} forfeits?`}
              run={() => answerOf(api.POST("/v1/battles/{id}/forfeit", { ...at(battle.id), body: { by } }))}
            >
              {battle[by].name} forfeits
            </Action>
          ))}
        </>
      ) : (
        <Action run={() => answerOf(api.POST("/v1/battles/{id}/reopen", at(battle.id)))}>Reopen</Action>
      )}
      <a href={`/battles/${battle.id}`}>Scoreboard</a>
      <a href={`/battles/${battle.id}/log`}>Log and corrections</a>
    </p>
  );
}

export function Pad({ id }: { id: string }): VNode {
  const { data, error, stale } = useStream<Battle>(`/v1/battles/${id}`);
  const caller = useCaller();
  const [answered, setAnswered] = useState<{ battle?: Battle }>({});
  const queue = useMemo(
    () => new TapQueue(id, (battle) => setAnswered((before) => ({ battle: battle ?? before.battle }))),
    [id],
  );
  const newest = [data, answered.battle]
    .filter((each) => each?.id === id)
    .sort((a, b) => (b?.version ?? 0) - (a?.version ?? 0))[0];
  const remembered = lastSeen.get();
  const battle = problemIn(error) ? undefined : (newest ?? (remembered?.id === id ? remembered : undefined));
  const mayScore = battle !== undefined && refereesAt(caller, battle);

  useEffect(() => newest && lastSeen.set(newest), [newest]);
  useEffect(() => {
    // Browsers allow this only over HTTPS or on localhost. Elsewhere the taps are still kept, but a reload needs the network.
    void navigator.serviceWorker?.register("/service-worker.js", { scope: "/battles/" });
    void queue.flush();
    return () => queue.stop();
  }, [queue]);

  return (
    <Page
      class="narrow"
      title={battle ? `${capitalised(battle.event)}${battle.playTo ? `, to ${battle.playTo}` : ""}` : "Referee pad"}
    >
      {battle ? (
        <Restricted allowed={mayScore} to="referee this battle">
          <Controls battle={battle} queue={queue} />
        </Restricted>
      ) : error ? (
        <ErrorNotice error={error} />
      ) : (
        <Waiting />
      )}
      {(mayScore || queue.taps.unsent.length + queue.taps.refused.length > 0) && <Outbox queue={queue} stale={stale} />}
      {battle && mayScore && <Ending battle={battle} queue={queue} />}
    </Page>
  );
}
