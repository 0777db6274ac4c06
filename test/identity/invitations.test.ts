import { describe, expect, it } from "vitest";
import { OLD_INVITATIONS } from "../../src/identity/invitations.ts";
import { joinLink, networkAddresses } from "../../src/identity/links.ts";
import { ago, DAY_MS } from "../../src/platform/clock.ts";
import { cleanUp } from "../../src/platform/housekeeping.ts";
import { soon } from "../support/invaders.ts";
import { useService } from "../support/service.ts";
import { everyRow } from "../support/world.ts";

const api = useService();
const REFEREE = { name: "Kim", role: "referee" };
const accept = ({ code }) => api.anyone.send("POST", "/invitations/accept", { code });
const admit = async (inviter, grant) =>
  api.as((await accept(await inviter.post("/invitations", grant)).expect(201)).body.key);
const draw = async (organiser) =>
  (await organiser.post("/tournaments", { name: "Open", event: "jet", format: "roundRobin", players: ["A", "B"] })).id;

describe("an invitation", () => {
  it("gives one key, however many accept it at once, and its secrets are neither stored nor logged", async () => {
    const invitation = await api.post("/invitations", { ...REFEREE, court: "2" });
    expect(invitation.url).toBe(`${api.url}/join#${invitation.code}`);
    await api.as(invitation.code).refused(401, "GET", "/me");

    const answers = await Promise.all([1, 2, 3].map(() => accept(invitation)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    const { id, key } = answers.find(({ ok }) => ok).body;
    expect(await api.as(key).get("/me")).toMatchObject({ id, ...REFEREE, court: "2" });
    await soon(async () =>
      expect(await api.get(`/invitations/${id}`)).toMatchObject({ status: "accepted", lastUsedAt: expect.any(String) }),
    );
    const kept = [...(await everyRow(api.database)), ...api.logLines].join();
    expect([invitation.code, key].filter((secret) => kept.includes(secret.slice(-20)))).toEqual([]);
  });

  it("gives the same key again to the device whose answer was lost, and to no other", async () => {
    const invitation = await api.post("/invitations", REFEREE);
    const { key } = (await accept(invitation).set("idempotency-key", "phone")).body;
    expect((await accept(invitation).set("idempotency-key", "phone").expect(201)).body.key).toBe(key);
    await accept(invitation).set("idempotency-key", "thief").expect(409);
  });

  it("needs its whole code, lasts a week, and is forgotten a week later", async () => {
    const { id, code, createdAt, expiresAt } = await api.post("/invitations", REFEREE);
    expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBeCloseTo(7 * DAY_MS, -3);
    for (const part of [code.slice(0, -1), id, ""]) await accept({ code: part }).expect(404);
    await api.tamper("Invitation", { id }, { expiresAt: ago(1) });
    expect((await accept({ code }).expect(404)).body.detail).toContain("expired");
    await cleanUp(api.database, [OLD_INVITATIONS]);
    expect((await api.get(`/invitations/${id}`)).status).toBe("expired");
    await api.tamper("Invitation", { id }, { expiresAt: ago(8 * DAY_MS) });
    await cleanUp(api.database, [OLD_INVITATIONS]);
    await api.refused(404, "GET", `/invitations/${id}`);
  });

  it("dies when it is withdrawn, its maker is revoked, or its tournament is deleted", async () => {
    const organiser = await api.withRole("referee");
    const [kept, deleted] = [await draw(organiser), await draw(organiser)];
    const invite = (tournamentId) => organiser.post("/invitations", { ...REFEREE, tournamentId });
    const [withdrawn, orphaned, homeless] = [await invite(kept), await invite(kept), await invite(deleted)];
    const referee = await admit(organiser, { ...REFEREE, tournamentId: deleted });

    await organiser.delete(`/invitations/${withdrawn.id}`);
    await accept(withdrawn).expect(404);
    await organiser.delete(`/tournaments/${deleted}`);
    await accept(homeless).expect(404);
    await referee.refused(401, "GET", "/me");
    await api.delete(`/keys/${orphaned.invitedBy}`);
    await accept(orphaned).expect(404);
  });

  it("is one of at most 200 that a key has open", async () => {
    const admin = await api.withRole("admin");
    await Promise.all(Array.from({ length: 200 }, () => admin.post("/invitations", REFEREE)));
    expect((await admin.refused(409, "POST", "/invitations", REFEREE)).detail).toContain("200 open invitations");
  });
});

describe("an inviter", () => {
  it("who is a secretary lets a deputy into their own league only, and can put them and their guests out", async () => {
    const [{ id: leagueId }, other] = [
      await api.post("/leagues", { name: "A" }),
      await api.post("/leagues", { name: "B" }),
    ];
    const secretary = await api.withRole("secretary", leagueId);
    const DEPUTY = { name: "Dee", role: "secretary", leagueId };
    for (const more of [{ ...DEPUTY, leagueId: other.id }, { name: "Dee", role: "admin" }, REFEREE])
      await secretary.refused(403, "POST", "/invitations", more);

    const deputy = await admit(secretary, DEPUTY);
    const guest = await admit(deputy, { ...DEPUTY, name: "Gus" });
    await guest.patch(`/leagues/${leagueId}`, { name: "Ours" });
    const listed = await secretary.all("/invitations");
    expect(listed.map(({ name }) => name)).toEqual(["Dee", "Gus"]);
    await guest.refused(403, "DELETE", `/invitations/${listed[0].id}`);
    for (const { id } of listed) await secretary.delete(`/invitations/${id}`);
    for (const gone of [deputy, guest]) await gone.refused(401, "GET", "/me");
  });

  it("who is a referee passes on no more than their own tournament and court", async () => {
    const organiser = await api.withRole("referee");
    const [tournamentId, another] = [await draw(organiser), await draw(api)];
    for (const more of [REFEREE, { ...REFEREE, tournamentId: another }])
      await organiser.refused(403, "POST", "/invitations", more);
    const referee = await admit(organiser, { ...REFEREE, tournamentId, court: "1" });
    for (const more of [
      { tournamentId },
      { tournamentId, court: "2" },
      { court: "1" },
      { tournamentId: another, court: "1" },
    ])
      await referee.refused(403, "POST", "/invitations", { ...REFEREE, ...more });
    await referee.post("/invitations", { ...REFEREE, tournamentId, court: "1" });
  });
});

describe("a link", () => {
  const urlWith = async (headers) =>
    (await api.send("POST", "/invitations", REFEREE).set(headers)).body.url.split("#")[0];

  it("leads to where the inviter found the service, also behind a proxy", async () => {
    expect([
      await urlWith({ host: "scores.test", "x-forwarded-proto": "https" }),
      await urlWith({ host: "upstream", origin: "https://scores.test", "sec-fetch-site": "same-origin" }),
      await urlWith({ host: "scores.test", origin: "https://game.test", "sec-fetch-site": "cross-site" }),
    ]).toEqual(["https://scores.test/join", "https://scores.test/join", "http://scores.test/join"]);
    expect(joinLink({ HOST: "0.0.0.0", TALLYHOUSE_PUBLIC_URL: "https://hall.test/" }, api.url, "c")).toBe(
      "https://hall.test/join#c",
    );
  });

  it("has an address that phones reach in place of localhost, if the service listens there", () => {
    const card = (address, internal = false) => [{ address, internal, family: "IPv4" }];
    const cards = { lo: card("127.0.0.1", true), docker0: card("172.17.0.1"), wlan0: card("192.168.1.20") };
    expect(networkAddresses({ HOST: "0.0.0.0" }, cards)).toEqual(["192.168.1.20", "172.17.0.1"]);
    expect([
      joinLink({ HOST: "0.0.0.0" }, "http://localhost:3000", "c", cards),
      joinLink({ HOST: "0.0.0.0" }, "http://localhost.test", "c", cards),
      joinLink({ HOST: "127.0.0.1" }, "http://localhost:3000", "c", cards),
    ]).toEqual(["http://192.168.1.20:3000/join#c", "http://localhost.test/join#c", "http://localhost:3000/join#c"]);
  });
});
