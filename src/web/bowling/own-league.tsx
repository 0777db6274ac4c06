import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { allItems, api } from "../ui/api.ts";
import { Loaded, useLoad, Waiting } from "../ui/loading.tsx";
import { Page } from "../ui/page.tsx";
import { useCaller } from "../ui/session.ts";
import { newestSeasonOf } from "./league.ts";

/** Leads on to a secretary's newest season, since the one that their key names may be years old. */
export function OwnLeague(): VNode {
  const { route } = useLocation();
  const caller = useCaller();
  const leagues = useLoad(() => allItems((query) => api.GET("/v1/leagues", { params: { query } })), []);
  useEffect(() => {
    if (!leagues.data) return;
    const own = newestSeasonOf(caller, leagues.data);
    route(own ? `/leagues/${own.id}` : "/leagues", true);
  }, [leagues.data]);
  return (
    <Page title="Your league">
      <Loaded from={leagues}>{() => <Waiting />}</Loaded>
    </Page>
  );
}
