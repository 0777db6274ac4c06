import type { VNode } from "preact";
import { Action } from "./ui/forms/action.tsx";
import { ADMIN_TABS, Card, Page } from "./ui/page.tsx";
import { saveAs } from "./ui/save-as.ts";
import { answerOf, api, at, deviceClient, type Schemas } from "./ui/server/api.ts";
import { Loaded, useLoad } from "./ui/server/loading.tsx";
import { useIsAdmin } from "./ui/server/session.ts";
import { Restricted } from "./ui/sign-in.tsx";
import { Table } from "./ui/table.tsx";
import { dateAndTime } from "./ui/words.ts";

type Backup = Schemas["Backup"];

const REASONS: Record<Backup["reason"], string> = {
  daily: "Daily",
  manual: "Taken by an admin",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
};

/** A large database takes minutes to copy, and to download. */
const patientApi = deviceClient(30 * 60_000, 0);

const loadBackups = () => answerOf(api.GET("/v1/backups"));

const sizeOf = ({ bytes }: Backup): string =>
  `${(bytes / 1e6).toLocaleString(undefined, { maximumFractionDigits: 1 })} MB`;

async function download({ id }: Backup): Promise<void> {
  const file = await answerOf(patientApi.GET("/v1/backups/{id}/file", { ...at(id), parseAs: "blob" }));
  saveAs(`tallyhouse-${id}.db`, file);
}

export function BackupWarning(): VNode | null {
  const failure = useLoad(loadBackups).data?.lastFailure;
  return failure ? (
    <p class="notice bad" role="alert">
      The last backup failed. <a href="/backups">See why</a>.
    </p>
  ) : null;
}

function BackupList(): VNode {
  const loading = useLoad(loadBackups);
  const take = () => answerOf(patientApi.POST("/v1/backups"));
  return (
    <Loaded from={loading}>
      {({ items, folder, lastFailure }) => (
        <>
          {lastFailure && (
            <p class="notice bad" role="alert">
              The backup of {dateAndTime(lastFailure.at)} failed. {lastFailure.message}
            </p>
          )}
          <Card title={items[0] ? `Last backup: ${dateAndTime(items[0].createdAt)}` : "No backup yet"}>
            {folder ? (
              <>
                <p>
                  One is taken every day, and kept on the server in <code>{folder}</code>. Download one now and then, so
                  that you have a copy if the server is lost. It holds birth dates, so keep it private.
                </p>
                <p class="row">
                  <Action primary run={take}>
                    Back up now
                  </Action>
                </p>
              </>
            ) : (
              <p class="notice warn">Backups are turned off, since TALLYHOUSE_BACKUP_DIR is “off” on the server.</p>
            )}
            <p class="hint">
              To go back to a backup, run <code>tallyhouse restore --replace</code> with its file on the server.
            </p>
          </Card>
          <Table
            caption="Backups"
            rows={items}
            columns={{
              Taken: ({ createdAt }) => dateAndTime(createdAt),
              Why: ({ reason }) => REASONS[reason],
              "#Size": sizeOf,
              File: ({ file }) => <code>{file.slice((folder?.length ?? -1) + 1)}</code>,
              Actions: (backup) => <Action run={() => download(backup)}>Download</Action>,
            }}
          />
        </>
      )}
    </Loaded>
  );
}

export function Backups(): VNode {
  const isAdmin = useIsAdmin();
  return (
    <Page title="Backups" tabs={ADMIN_TABS} help="admin">
      <Restricted allowed={isAdmin} to="see the backups">
        <BackupList />
      </Restricted>
    </Page>
  );
}
