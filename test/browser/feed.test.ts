import { expect, it, onTestFinished } from "vitest";
import { fill, openPage, PHONE, press, sees, signedInPage, snap } from "../support/browser.ts";
import { startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";

const api = useService();

async function win(west, playedOn) {
  const { id } = await api.post("/battles", { event: "jet", west, east: "Bo" });
  await api.post(`/battles/${id}/result`, { west: 21, east: 17, playedOn });
}

it("lets an admin add a webhook, test it, see a failure and send that again", async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const page = await signedInPage(api.url, "/webhooks");
  await fill(page, { Address: receiver.url });
  await press(page, "Add webhook");
  await sees(page, /shown only now:\s*whsec_/);
  await press(page, "Send a test");
  await sees(page, /Delivered \(204\)/);

  const answer = receiver.respond;
  receiver.respond = (response) => response.writeHead(410).end();
  await win("<b>Ann</b>");
  await sees(page, /Paused, since the receiver says that this address no longer exists/);
  await sees(page, /The receiver answered 410/);
  await snap(page, "webhooks-paused", { fullPage: true });
  receiver.respond = answer;
  await press(page, "Send again");
  await expect
    .poll(receiver.texts)
    .toEqual(["This is a test from Tallyhouse.", ...Array(2).fill("<b>Ann</b> beat Bo 21–17.")]);
  await expect.poll(() => page.getByText(/^Paused/).count()).toBe(0);
});

it("shows the latest entries on the home page, and a season's ladder in a frame", async () => {
  await win("Cy", "2025-03-01");
  await win("Di", "2024-03-01");
  const home = await openPage(api.url, "/", PHONE);
  await sees(home, /Di beat Bo 21–17 on 2024-03-01/);
  await snap(home, "home-latest", { fullPage: true });
  const ladder = await openPage(api.url, "/embed/rankings/jet?from=2025-01-01&to=2025-12-31", PHONE);
  await expect.poll(() => ladder.locator("bdi").allTextContents()).toEqual(["Cy", "Bo"]);
  await snap(ladder, "ladder");
});
