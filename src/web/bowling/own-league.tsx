import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Page } from "../ui/page.tsx";
import { Loaded, useLoad, Waiting } from "../ui/server/loading.tsx";
import { useCaller } from "../ui/server/session.ts";
import { loadLeagues } from "../ui/server/shared-lists.ts";
import { newestSeasonOf } from "./league.ts";

/** Leads on to a secretary's newest season, since the one that their key names may be years old. */
export function OwnLeague(): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const leagues = useLoad(loadLeagues);
  useEffect(() => {
    if (!leagues.data) return;
    const own = newestSeasonOf(caller, leagues.data);
    route(own ? `/leagues/${own.id}` : "/leagues", true);
  }, [leagues.data]);
  return (
    <Page help="standings" title="Your league">
      <Loaded from={leagues}>{() => <Waiting />}</Loaded>
    </Page>
  );
}
