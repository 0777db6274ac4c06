// What several pages load. Each is kept, so that the next page shows it at once while it is loaded again.
import type { Schemas } from "./api.ts";
import { allItems, api } from "./api.ts";
import type { Loading } from "./loading.tsx";
import { useLoad } from "./loading.tsx";

export const loadLeagues = (): Promise<Schemas["League"][]> =>
  allItems((query) => api.GET("/v1/leagues", { params: { query } }));

export const useLeagues = (): Loading<Schemas["League"][]> => useLoad(loadLeagues, [], { name: "leagues" });

export const useBoards = (): Loading<Schemas["Board"][]> =>
  useLoad(() => allItems((query) => api.GET("/v1/boards", { params: { query } })), [], { name: "boards" });
