import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useHash } from "../ui/hash.ts";
import { Page } from "../ui/page.tsx";
import { answerOf, clientWith, problemIn } from "../ui/server/api.ts";
import { Refusal } from "../ui/server/errors.ts";
import { Loaded, useLoad, Waiting } from "../ui/server/loading.tsx";
import { type Caller, homeOf, session, setSession } from "../ui/server/session.ts";

async function accept(code: string): Promise<Caller> {
  const { key, ...grant } = await answerOf(clientWith().POST("/v1/invitations/accept", { body: { code } })).catch(
    (error: unknown) => {
      const problem = problemIn(error);
      throw problem?.status === 404 ? new Refusal(problem.detail) : error;
    },
  );
  // The key can't be had again, so it is kept before anything else can fail.
  setSession({ key, caller: { ...grant, firstSeasonId: grant.leagueId }, wasInvited: true });
  const caller = await answerOf(clientWith(key).GET("/v1/me"));
  setSession({ key, caller, wasInvited: true });
  return caller;
}

/** An invitation's key has the id that its code starts with. */
const isFrom = (code: string, caller: Caller): boolean => code.startsWith(`${caller.id}.`);

function Accepting({ code }: { code: string }): VNode {
  const { route } = useLocation();
  const accepting = useLoad(
    async () => {
      const { caller } = session();
      // This replaces the link in the history.
      route(homeOf(caller && isFrom(code, caller) ? caller : await accept(code)), true);
    },
    [],
    { once: true },
  );
  return <Loaded from={accepting}>{() => <Waiting />}</Loaded>;
}

function Invitation({ code }: { code: string }): VNode {
  const [current, setCurrent] = useState(session().caller);
  if (!current || isFrom(code, current)) return <Accepting code={code} />;
  return (
    <div class="card">
      <p>
        This device is signed in as <b>{current.name}</b>. The invitation works once, and would replace that.
      </p>
      <p class="row">
        <button type="button" class="primary" onClick={() => setCurrent(undefined)}>
          Accept it on this device
        </button>
        <a href={homeOf(current)}>Stay signed in as {current.name}</a>
      </p>
    </div>
  );
}

export function Join(): VNode {
  const hash = useHash();
  return (
    <Page title="Invitation" help="access">
      <Invitation key={hash} code={/[\w.-]*[\w-]/.exec(hash)?.[0].slice(0, 200) ?? ""} />
    </Page>
  );
}
