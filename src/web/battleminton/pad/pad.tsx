import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isFinished } from "../../../battleminton/rules/battle.ts";
import { courtName } from "../../../identity/rules/courts.ts";
import type { Place } from "../../../identity/rules/reach.ts";
import { Page } from "../../ui/page.tsx";
import { problemIn, type Schemas } from "../../ui/server/api.ts";
import { ErrorNotice, Waiting } from "../../ui/server/loading.tsx";
import { useStream, type Watched } from "../../ui/server/stream.ts";
import { Restricted } from "../../ui/sign-in.tsx";
import { capitalised, counted } from "../../ui/words.ts";
import { courtPath, describeResult, describeSet, pairingOf } from "../events.ts";
import { useMayReferee } from "../may-referee.ts";
import { Controls, Ending, summaryIn } from "./controls.tsx";
import { useTapQueue } from "./device-queue.ts";
import { nextSetAfter } from "./forecast.ts";
import { SURVIVES_RELOAD, useGoneBackTo, useKeptBattle, useKeptCourt, useKeptPage } from "./keeping.ts";
import { Troubles, Unsent } from "./outbox.tsx";
import { type Refereeing, refereeing } from "./refereeing.ts";

type Battle = Schemas["Battle"];

function Frame({
  of,
  watched: { error, stale },
  place,
  base,
  next,
  isGoneBackTo,
  children,
}: {
  /** Null on a court that has no battle. */
  of: Refereeing | null | undefined;
  watched: Watched<unknown>;
  place: Place | undefined;
  /** The path of the scoreboard. */
  base: string;
  next: ComponentChildren;
  isGoneBackTo?: boolean;
  children?: ComponentChildren;
}): VNode {
  const mayScore = useMayReferee(place);
  const battle = of?.battle;
  useKeptPage(useTapQueue());
  const title = [
    place?.court && courtName(place.court),
    battle && `${capitalised(battle.event)}${battle.playTo ? `, to ${battle.playTo}` : ""}`,
    of && describeSet(of.battle, of.state),
  ];
  return (
    <Page help="refereeing" class="narrow" title={title.filter(Boolean).join(" · ") || "Referee pad"}>
      <Troubles battleId={battle?.id} />
      {of === undefined ? (
        error ? (
          <ErrorNotice error={error} />
        ) : (
          <Waiting />
        )
      ) : (
        <Restricted
          allowed={mayScore}
          to={battle?.waitsFor ? "referee a battle that is not on their court" : "referee this battle"}
        >
          {of ? (
            <Controls key={of.battle.id} of={of} next={next} isGoneBackTo={isGoneBackTo} />
          ) : (
            <p class="empty">No battle is on this court. The next will appear here.</p>
          )}
          {of && !of.battle.playTo && !of.state.clock && !isFinished(of.state) && (
            <p class="hint">This battle has no winning score, so it goes on until you press Finish.</p>
          )}
          {children}
        </Restricted>
      )}
      <Unsent pad={mayScore && of !== undefined ? { battleId: battle?.id, stale } : undefined} />
      {mayScore && !SURVIVES_RELOAD && (
        <p class={stale ? "notice warn" : "hint"}>
          Don't reload or close this page {stale ? "now" : "while offline"}. Its taps would be kept, but it can't open
          again without the network.
        </p>
      )}
      <p class="row">
        {of && mayScore && <Ending key={of.battle.id} of={of} isGoneBackTo={isGoneBackTo} />}
        {of !== undefined && <a href={base}>Scoreboard</a>}
        {battle && mayScore && <a href={`/battles/${battle.id}/log`}>Log and corrections</a>}
        {place?.tournamentId && <a href={`/tournaments/${place.tournamentId}`}>Bracket</a>}
      </p>
    </Page>
  );
}

function useBattle(id: string): [Refereeing | undefined, Watched<Battle>] {
  const watched = useStream<Battle>(`/v1/battles/${id}`);
  const queue = useTapQueue();
  useKeptBattle(queue, watched.data);
  const heard = problemIn(watched.error) ? undefined : (watched.data ?? queue.known(id)?.battle);
  return [heard && refereeing(queue, heard), watched];
}

export function Pad({ id }: { id: string }): VNode {
  const [of, watched] = useBattle(id);
  const queue = useTapQueue();
  const nextSet = of && nextSetAfter(of);
  const next = nextSet ? (
    <a class="button primary" href={`/battles/${nextSet.id}/pad`} onClick={() => queue.hear(nextSet)}>
      On to the next set
    </a>
  ) : (
    <a class="button primary" href={of?.battle.tournamentId ? `/tournaments/${of.battle.tournamentId}` : "/battles"}>
      On to the next battle
    </a>
  );
  return <Frame of={of} watched={watched} place={of?.battle} base={`/battles/${id}`} next={next} />;
}

/** Its court may have gone to the next pair meanwhile, as when one of its players has begun elsewhere. */
function GoneBackPad({ id, place, base, onDone }: { id: string; place: Place; base: string; onDone(): void }): VNode {
  const [of, watched] = useBattle(id);
  const isDone = of ? isFinished(of.state) : Boolean(problemIn(watched.error));
  const hasCourt = of?.battle.status === "live" && of.battle.court === place.court;
  useLayoutEffect(() => void (isDone && onDone()), [isDone]);
  return (
    <Frame of={of} watched={watched} place={place} base={base} next={null} isGoneBackTo>
      {of && !hasCourt && (
        <p class="notice warn row">
          This pad stays with {pairingOf(of.battle)} until they have a result.
          <button type="button" onClick={onDone}>
            Follow the court again
          </button>
        </p>
      )}
    </Frame>
  );
}

/** For a slip in the last tap, when the court has moved on by itself. */
function LastBattle({ of }: { of: Refereeing }): VNode {
  const { battle, state, last, reopen } = of;
  const [label, takeBack] = reopen ? ["Reopen it", reopen] : [`Undo ${last?.words}`, last?.undo];
  const goBack = (): unknown => confirm(`Go back to ${pairingOf(battle)}?`) && takeBack?.();
  return (
    <p class="notice row">
      <span>
        Last battle: <a href={`/battles/${battle.id}/log`}>{summaryIn(of)}</a>. {describeResult(battle, state)}.
      </span>
      {takeBack && !state.walkover && (
        <button type="button" onClick={goBack}>
          {label}
        </button>
      )}
    </p>
  );
}

export function CourtPad({ id, court: name }: { id: string; court: string }): VNode {
  const path = courtPath(id, name);
  const watched = useStream<Schemas["Court"]>(`/v1${path}`);
  const queue = useTapQueue();
  const court = useKeptCourt(queue, path, watched);
  const [goneBackTo, goBackTo] = useGoneBackTo(path);
  const place = { tournamentId: id, court: court?.name ?? name, formerNames: court?.formerNames };
  if (goneBackTo)
    return (
      <GoneBackPad key={goneBackTo} id={goneBackTo} place={place} base={path} onDone={() => goBackTo(undefined)} />
    );

  let [previous, current] = [court?.previous, court?.battle].map(
    (battle) => battle && refereeing(queue, battle, goBackTo),
  );
  // A match's sets stay on one court, so the pad needs no news to go on to the next.
  for (let set = current && nextSetAfter(current); set; set = nextSetAfter(current))
    [previous, current] = [current, refereeing(queue, set, goBackTo)];
  const of = current ?? previous;

  return (
    <Frame
      of={of}
      watched={watched}
      place={place}
      base={path}
      next={
        <p>
          {watched.stale
            ? "The next battle will appear here once the connection is back."
            : "The next battle on this court will appear here."}
        </p>
      }
    >
      {previous && of === current && !current?.last && isFinished(previous.state) && <LastBattle of={previous} />}
      {Boolean(court?.heldCount) && (
        <p class="notice warn">
          <a href={`/tournaments/${id}`}>
            {counted(court?.heldCount ?? 0, "contact")} on this court could not be counted.
          </a>
        </p>
      )}
    </Frame>
  );
}
