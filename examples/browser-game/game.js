// A game with no server and no secret of its own. docs/verified-games.md says how to set it up.
import * as rules from "./rules.js";

const baseUrl = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:3000";
const board = "ten-dots";
const { answerOf, createClient, createRecorder } = await import(`${baseUrl}/client.js`);

const [form, field, dot, status, list] = ["form", "#field", "#dot", "[role=status]", "ol"].map((part) =>
  document.querySelector(part),
);
const api = createClient({ baseUrl });
let gamer = JSON.parse(localStorage.getItem(`gamer at ${baseUrl}`));

const recorder = () => createRecorder({ baseUrl, token: gamer.token, board, rules, storage: localStorage });

async function signIn(name) {
  if (!gamer) gamer = await answerOf(api.POST("/v1/gamers", { body: { name } }));
  if (name !== gamer.name) {
    const renaming = { params: { path: gamer }, body: { name } };
    Object.assign(
      gamer,
      await answerOf(createClient({ baseUrl, key: gamer.token }).PATCH("/v1/gamers/{id}", renaming)),
    );
  }
  localStorage.setItem(`gamer at ${baseUrl}`, JSON.stringify(gamer));
}

async function play(recording) {
  const taps = [];
  field.onpointerdown = ({ clientX, clientY }) => {
    const { left, top, width } = field.getBoundingClientRect();
    taps.push({ x: Math.round(((clientX - left) / width) * 100), y: Math.round(((clientY - top) / width) * 100) });
  };
  const began = performance.now();
  while (!recording.isOver) {
    // By the clock, since screens differ in how many frames they show.
    const due = ((await new Promise(requestAnimationFrame)) - began) * (rules.ticksPerSecond / 1000);
    while (recording.tick < due && !recording.isOver) recording.step(taps.shift() ?? null);
    const { dot: at, left } = recording.state;
    Object.assign(dot.style, { left: `${at.x}%`, top: `${at.y}%`, width: `${2 * rules.RADIUS}%` });
    dot.hidden = recording.isOver;
    status.textContent = recording.isOver ? "Sending your run…" : `${left} to go`;
  }
}

async function showBoard() {
  const { items } = await answerOf(
    api.GET("/v1/boards/{board}/scores", { params: { path: { board }, query: { limit: 10 } } }),
  );
  const line = ({ rank, name, display }) =>
    Object.assign(document.createElement("li"), { value: rank, textContent: `${display} ${name}` });
  list.replaceChildren(...items.map(line));
}

async function round() {
  await signIn(form.player.value.trim());
  const recording = await recorder().start();
  await play(recording);
  const { display, standing } = await recording.finish();
  status.textContent = `${display}, verified. Your best is ${standing.display}, at number ${standing.rank}.`;
  await showBoard();
}

function showFailure({ message, problem }) {
  // The gamer has been erased, so the next game starts a new one.
  if (problem?.status === 401) gamer = null;
  status.textContent = message;
}

form.player.value = gamer?.name ?? "";
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.inert = true;
  await round().catch(showFailure);
  form.inert = false;
});
status.textContent = "Hit ten dots as fast as you can. A miss costs half a second.";
if (gamer) await recorder().finishKept();
showBoard().catch(showFailure);
