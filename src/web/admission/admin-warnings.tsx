import type { VNode } from "preact";
import { BackupWarning } from "../backups.tsx";
import { WebhookWarning } from "../feed/webhooks.tsx";

/** Shown on the pages that an admin opens anyway, since nobody goes looking for warnings. */
export const AdminWarnings = (): VNode => (
  <>
    <BackupWarning />
    <WebhookWarning />
  </>
);
