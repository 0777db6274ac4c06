// A game with no server and no key of its own. docs/boards.md says how to make its board.
const SERVER = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:3000";
const BOARD = "/boards/ten-dots";

const [form, dot, status, list] = ["form", "#dot", "[role=status]", "ol"].map((part) => document.querySelector(part));
let gamer = JSON.parse(localStorage.getItem(`gamer at ${SERVER}`));

async function call(method, path, body) {
  const response = await fetch(`${SERVER}/v1${path}`, {
    method,
    headers: { "content-type": "application/json", ...(gamer && { authorization: `Bearer ${gamer.token}` }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  // The gamer has been erased, so the next game starts a new one.
  if (response.status === 401) gamer = null;
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

async function signIn(name) {
  if (!gamer) gamer = await call("POST", "/gamers", { name });
  else if (name !== gamer.name) gamer = { ...gamer, ...(await call("PATCH", `/gamers/${gamer.id}`, { name })) };
  localStorage.setItem(`gamer at ${SERVER}`, JSON.stringify(gamer));
}

/** Resolves with the milliseconds that it took. */
async function play() {
  const began = performance.now();
  dot.hidden = false;
  for (let left = 10; left > 0; left--) {
    status.textContent = `${left} to go`;
    Object.assign(dot.style, { left: `${Math.random() * 85}%`, top: `${Math.random() * 85}%` });
    await new Promise((resolve) => dot.addEventListener("click", resolve, { once: true }));
  }
  dot.hidden = true;
  return Math.round(performance.now() - began);
}

async function showBoard() {
  const { items } = await call("GET", `${BOARD}/scores?limit=10`);
  const line = ({ rank, name, display }) =>
    Object.assign(document.createElement("li"), { value: rank, textContent: `${display} ${name}` });
  list.replaceChildren(...items.map(line));
}

async function round() {
  await signIn(form.player.value.trim());
  const { display, standing } = await call("POST", `${BOARD}/scores`, { score: await play() });
  status.textContent = `${display}. Your best is ${standing.display}, at number ${standing.rank}.`;
  await showBoard();
}

function showFailure({ message }) {
  status.textContent = message;
}

form.player.value = gamer?.name ?? "";
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.inert = true;
  await round().catch(showFailure);
  form.inert = false;
});
showBoard().catch(showFailure);
