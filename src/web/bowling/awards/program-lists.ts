import { allItems, api } from "../../ui/server/api.ts";

/** What a page that edits programs needs: every program, the types of award, and every league. */
export const loadProgramLists = () =>
  Promise.all([
    allItems((query) => api.GET("/v1/award-programs", { params: { query } })),
    allItems((query) => api.GET("/v1/award-types", { params: { query } })),
    allItems((query) => api.GET("/v1/leagues", { params: { query } })),
  ]);
