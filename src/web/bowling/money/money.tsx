import type { ComponentType, VNode } from "preact";
import { Nav } from "../../ui/page.tsx";
import { answerOf, api, at, problemIn } from "../../ui/server/api.ts";
import { Loaded, useLoad } from "../../ui/server/loading.tsx";
import type { TabProps } from "../league.ts";
import { AccountPage } from "./account.tsx";
import { type MoneyProps, writerFor } from "./amounts.tsx";
import { Collect } from "./collect.tsx";
import { FeesPage, FirstFees } from "./fees.tsx";
import { Ledger } from "./ledger.tsx";
import { PrizePlanPage } from "./prize-plan.tsx";
import { Slips } from "./slips.tsx";
import { StatementPage } from "./statement.tsx";

const PAGES: Record<string, { label?: string; view: ComponentType<MoneyProps> }> = {
  "": { label: "Collect", view: Collect },
  ledger: { label: "Ledger", view: Ledger },
  statement: { label: "Statement", view: StatementPage },
  prizes: { label: "Prize plan", view: PrizePlanPage },
  payouts: { label: "Payouts", view: Slips },
  fees: { label: "Fees", view: FeesPage },
  account: { view: AccountPage },
};

function noneIfNotFound(error: unknown): null {
  if (problemIn(error)?.code !== "not-found") throw error;
  return null;
}

export function Money(data: TabProps): VNode {
  const { league, item = "" } = data;
  const loading = useLoad(() => answerOf(api.GET("/v1/leagues/{id}/fees", at(league.id))).catch(noneIfNotFound));
  const { view: View = Collect } = PAGES[item] ?? {};
  const links = Object.fromEntries(
    Object.entries(PAGES).flatMap(([path, { label }]) =>
      label ? [[label, `/leagues/${league.id}/money${path && `/${path}`}`]] : [],
    ),
  );
  return (
    <Loaded from={loading}>
      {(fees) =>
        fees ? (
          <div class="money">
            <Nav label="Money" class="pills screen-only" links={links} />
            <View {...data} fees={fees} money={writerFor(fees.currency)} />
          </div>
        ) : (
          <FirstFees {...data} />
        )
      }
    </Loaded>
  );
}
