import type { VNode } from "preact";
import { BackupWarning } from "../backups.tsx";
import { WebhookWarning } from "../feed/webhooks.tsx";

/** For the pages that an admin opens anyway, since nobody goes to look whether all is well. */
export const AdminWarnings = (): VNode => (
  <>
    <BackupWarning />
    <WebhookWarning />
  </>
);
