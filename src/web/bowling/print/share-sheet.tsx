import type { VNode } from "preact";
import { usePublicUrl } from "../../ui/server/site.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { counted } from "../../ui/words.ts";
import type { TabProps } from "../league.ts";
import { addressesOf, mailLink } from "../mail.ts";

/** The sheet's link, its QR code, and a mail to the league. Only those who run it are given the addresses. */
export function ShareSheet({
  data: { league, members, isSecretary },
  week,
}: {
  data: TabProps;
  week: number | undefined;
}): VNode {
  const url = `${usePublicUrl()}/leagues/${league.id}/sheet${week ? `?week=${week}` : ""}`;
  const addresses = addressesOf(members);
  const subject = `${league.name}: ${week ? `standings after week ${week}` : "standings"}`;
  const body = [league.notice, `The weekly sheet is at ${url}`].filter(Boolean).join("\n\n");
  return (
    <div class="screen-only">
      <ShareLink url={url} label="this sheet">
        <p>Anyone with this link can read the sheet.</p>
        <p class="row">
          <a class="button primary" href={mailLink({ bcc: members, subject, body })}>
            {isSecretary ? "Mail it to the league" : "Mail it"}
          </a>
          {isSecretary && (
            <span>
              {addresses.length} of {counted(members.length, "bowler")} {addresses.length === 1 ? "has" : "have"} an
              address on the roster. They go in Bcc.
            </span>
          )}
        </p>
      </ShareLink>
    </div>
  );
}
