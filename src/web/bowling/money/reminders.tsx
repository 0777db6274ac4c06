import type { VNode } from "preact";
import { Copy } from "../../ui/copy.tsx";
import { Card } from "../../ui/page.tsx";
import type { Schemas } from "../../ui/server/api.ts";
import { mailLink } from "../mail.ts";
import type { MoneyProps } from "./amounts.tsx";

/** Who is behind, each with a few words to send them. */
export function Reminders({
  league,
  members,
  money,
  accounts,
}: MoneyProps & { accounts: Schemas["CollectionAccount"][] }): VNode | null {
  const late = accounts.filter(({ behind }) => behind > 0).sort((a, b) => b.behind - a.behind);
  if (late.length === 0) return null;
  return (
    <Card title="Who is behind">
      {late.map(({ bowlerId, teamId, name, behind }) => {
        const text = `Hello ${name}, you are ${money(behind)} behind with your fees for ${league.name}. Could you bring that next time? Thank you.`;
        return (
          <details key={bowlerId ?? teamId} class="disclosure">
            <summary>
              {name}: {money(behind)}
            </summary>
            <p class="reminder">{text}</p>
            <p class="row">
              <Copy key={text} text={text} />
              <a
                class="button"
                href={mailLink({
                  to: members.filter((member) => member.bowlerId === bowlerId),
                  subject: `Fees for ${league.name}`,
                  body: text,
                })}
              >
                Open in my mail program
              </a>
            </p>
          </details>
        );
      })}
    </Card>
  );
}
