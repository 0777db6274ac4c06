import type { Schemas } from "../../ui/server/api.ts";
import { allItems, api, at } from "../../ui/server/api.ts";

export const loadPlanned = async (): Promise<Schemas["PlannedTournament"][]> =>
  (await allItems((query) => api.GET("/v1/planned-tournaments", { params: { query } }))).sort((a, b) =>
    a.date.localeCompare(b.date),
  );

export const loadSignUps = (id: string): Promise<Schemas["SignUp"][]> =>
  allItems((page) => api.GET("/v1/planned-tournaments/{id}/sign-ups", at(id, page)));
