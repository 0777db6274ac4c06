// One balance, opened to its charges and payments.
import type { VNode } from "preact";
import { CHARGE_REASONS } from "../../../bowling/rules/money/charges.ts";
import { Figures } from "../../ui/page.tsx";
import { usePlace } from "../../ui/place.tsx";
import { allItems, api, at, type Schemas } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import { Table } from "../../ui/table.tsx";
import { teamNameOf } from "../league.ts";
import { weekName } from "../weeks.tsx";
import type { MoneyProps } from "./amounts.tsx";
import { Entries } from "./entries.tsx";

export const accountPath = (
  leagueId: string,
  { bowlerId, teamId }: Pick<Schemas["Balance"], "bowlerId" | "teamId">,
): string => `/leagues/${leagueId}/money/account?${bowlerId ? `bowlerId=${bowlerId}` : `teamId=${teamId}`}`;

export function AccountPage(props: MoneyProps): VNode {
  const { league, money } = props;
  const [{ bowlerId, teamId }] = usePlace();
  const own = (page: object) => at(league.id, { ...page, bowlerId, teamId });
  const loading = useLoad(
    () =>
      Promise.all([
        allItems((page) => api.GET("/v1/leagues/{id}/balances", own(page))),
        allItems((page) => api.GET("/v1/leagues/{id}/charges", own(page))),
        allItems((page) => api.GET("/v1/leagues/{id}/ledger", own(page))),
      ]),
    [bowlerId, teamId],
  );
  return (
    <Loaded from={loading}>
      {([[account], charges, entries]) =>
        account && (bowlerId || teamId) ? (
          <>
            <h2>{account.name}</h2>
            <Figures
              of={{
                Charged: money(account.charged),
                Paid: money(account.paid),
                [account.balance > 0 ? "Paid ahead" : "Owes"]: money(Math.abs(account.balance)),
              }}
            />
            <Entries {...props} caption="Payments and other entries" entries={entries} />
            <Table
              caption="Charges"
              rows={charges}
              empty="Nothing has been charged yet. A week is charged once it has been bowled."
              columns={{
                Week: weekName,
                Team: (charge) => teamNameOf(props, charge.teamId),
                Why: ({ reason }) => CHARGE_REASONS[reason],
                "#Amount": ({ amount }) => money(amount),
              }}
            />
          </>
        ) : (
          <p class="empty">There are no charges or payments here.</p>
        )
      }
    </Loaded>
  );
}
