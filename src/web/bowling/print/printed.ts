import { stored } from "../../ui/storage.ts";

/** Whether a league's weekly sheet has been printed, which only this device can know. */
export const wasPrinted = (leagueId: string) => stored(`printed ${leagueId}`, false);
