// A page leads a person to the right place, offers only what they may do, and says what is wrong in their words.
import { expect, it } from "vitest";
import { fill, follow, openPage, press, sees, signedInPage } from "../support/browser.ts";
import { secretaryAt } from "../support/desk.ts";
import { useService } from "../support/service.ts";

const api = useService();

it("takes a secretary to their league's newest season, from Keys and from an invitation", async () => {
  const { page, league } = await secretaryAt(api, "");
  const { code } = await api.post("/invitations", {
    name: "Dee",
    role: "secretary",
    leagueId: league.replace("/leagues/", ""),
  });
  const next = await api.post(`${league}/next-season`, { name: "Next" });
  await follow(page, "Keys");
  await follow(page, "Go to your page");
  await expect.poll(() => page.url()).toBe(`${api.url}/leagues/${next.id}`);
  const deputy = await openPage(api.url, `/join#${code}`);
  await expect.poll(() => deputy.url()).toBe(`${api.url}/leagues/${next.id}`);
});
