// What an admin chooses for the whole site.

import type { Static } from "typebox";
import Type from "typebox";
import { originIn, publicUrl } from "../identity/links.ts";
import type { RowScopes } from "../platform/database/scopes.ts";
import type { Source } from "../platform/database/source.ts";
import type { Domain } from "../platform/domain.ts";
import { changesTo, named, namedOneOf, nullable } from "../platform/http/schemas.ts";

const SITE = "site";
const SECTIONS = ["bowling", "battleminton", "boards", "invaders"] as const;

export const SITE_SCOPES = { SiteSetting: () => [SITE] } satisfies Partial<RowScopes>;

const Sections = Type.Array(namedOneOf("SiteSection", SECTIONS), {
  minItems: 1,
  maxItems: SECTIONS.length,
  uniqueItems: true,
  description: "Those that the menu and the home page show. The others still work.",
});

const Site = named("Site", {
  sections: nullable({ ...Sections, description: "Null until an admin has chosen. All are then shown." }),
  url: Type.Optional(
    Type.String({ description: "Where other devices find this service. Only a caller with a key is told." }),
  ),
});

const SiteChanges = changesTo("SiteChanges", { sections: Sections }, { sections: ["bowling"] });

const sectionsIn = async (source: Source): Promise<Static<typeof Sections> | null> =>
  JSON.parse((await source.get("SiteSetting", "sections"))?.value ?? "null");

export const site: Domain = {
  name: "Site",
  description: "What the pages show.",
  declareRoutes(api, { config }) {
    api.resource(
      "GET /site",
      {
        id: "getSite",
        summary: "Get the sections that the pages show",
        access: "public",
        tagOf: async (source) => [await sectionsIn(source)],
        answer: Site,
      },
      async (source, { caller, headers }) => ({
        sections: await sectionsIn(source),
        ...(caller && { url: publicUrl(config, originIn(headers)) }),
      }),
    );

    api.write(
      "PATCH /site",
      {
        id: "changeSite",
        summary: "Choose the sections that the pages show",
        access: "admin",
        scopes: [SITE],
        body: SiteChanges,
        answer: Site,
      },
      async (write, { body }) => {
        const stored = await sectionsIn(write);
        const sections = body.sections ?? stored;
        write.put("SiteSetting", { id: "sections", value: JSON.stringify(sections) });
        return { sections };
      },
    );
  },
  pages: ["sections"],
};
