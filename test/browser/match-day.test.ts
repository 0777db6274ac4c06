import { expect, it } from "vitest";
import { fill, follow, openPage, PHONE, press, sees, signIn, snap, tap } from "../support/browser.ts";
import { ownService } from "../support/service.ts";

const pick = (pad, name) => pad.locator(".scorers button", { hasText: name }).click();

it("keeps a referee's taps through a cut network and a reload, and sends each once, in order", async () => {
  const api = await ownService();
  const pad = await openPage(api.url, "/battles", PHONE);
  await signIn(pad);
  await fill(pad, { West: "Ann", East: "Bo", Event: "Glider", "Play to (optional)": "25" });
  await press(pad, "Start battle");
  await tap(pad, "head");
  const [{ id }] = await api.all("/battles");
  const board = await openPage(api.url, `/battles/${id}`);
  await sees(board, /Ann\s+10\s+Bo\s+0\s+Ann: head, \+10/);
  await expect
    .poll(() => pad.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state))
    .toBe("activated");

  await pad.context().setOffline(true);
  await pick(pad, "Bo");
  for (const part of ["torso", "arms"]) await tap(pad, part);
  await press(pad, "Undo Bo: arms, +6");
  await pad.reload();
  await tap(pad, "feet");
  await sees(pad, /2 taps not sent yet: Bo: torso, \+9; Bo: feet, no score/);
  await pick(pad, "Ann");
  await snap(pad, "pad-offline");
  await pad.context().setOffline(false);
  await sees(pad, /Everything is sent/);
  await sees(board, /Ann\s+10\s+Bo\s+9/);

  // This tap reaches the server, but its first answer is lost on the way back.
  await pad.evaluate(() => {
    const realFetch = fetch;
    window.fetch = async (request, options) => {
      const response = await realFetch(request, options);
      if (request.method !== "POST") return response;
      window.fetch = realFetch;
      throw new TypeError("lost");
    };
  });
  for (const part of ["torso", "arms"]) await tap(pad, part);
  await sees(pad, /Ann\s+25\s+Bo\s+9\s+Ann wins[\s\S]*Everything is sent/);
  await sees(board, /Ann\s+25\s+Bo\s+9\s+Ann wins/);
  expect(
    (await api.all(`/battles/${id}/contacts`)).map(({ bodyPart, voided }) => bodyPart + (voided ? " void" : "")),
  ).toEqual(["head", "torso", "feet", "torso", "arms"]);

  await api.stop();
  await sees(board, /Connection lost/);
  const restarted = await ownService({ ...api.settings, PORT: new URL(api.url).port });
  await press(pad, "Undo Ann: arms, +6");
  await sees(board, /Ann\s+19\s+Bo\s+9\s+Ann: torso/);
  const overlay = await openPage(restarted.url, `/battles/${id}/overlay`);
  await sees(overlay, /Ann\s+19/);
  expect(await overlay.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgba(0, 0, 0, 0)");
});

it("runs a six-player double elimination, while a second page follows the bracket", async () => {
  const api = await ownService();
  const desk = await openPage(api.url, "/tournaments");
  await signIn(desk);
  await fill(desk, {
    Name: "Spring Open",
    Format: "Double elimination",
    "Play to (optional)": "10",
    "Players, one to a line": "Ann\nBo\nCy\nDee\nEli\nFay\n",
  });
  await press(desk, "Draw tournament");
  await sees(desk, /Ready to play/);
  const spectator = await openPage(api.url, new URL(desk.url()).pathname, PHONE);

  // East always wins, so the grand final needs its decider: eleven battles, the first by forfeit.
  for (let battle = 0; battle < 11; battle++) {
    await desk.getByRole("link", { name: "Referee pad" }).first().press("Enter");
    await desk.locator(".scorers .east").click();
    if (battle === 0) await press(desk, "Dee forfeits");
    else await tap(desk, "head");
    await sees(desk, /wins[\s\S]*Everything is sent/);
    await desk.getByRole("link", { name: "On to the next battle" }).press("Enter");
  }
  const [{ winner }] = await api.all("/tournaments");
  await sees(spectator, `${winner} wins the tournament`);
  await snap(desk, "bracket-finished", { fullPage: true });
  await follow(desk, winner);
  await sees(desk, /Accuracy\s+100%\s+Glider rating/);
});
