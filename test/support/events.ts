// Running a tournament through the API.

export const head = (scorer, more) => ({ scorer, shuttlecockPart: "base", bodyPart: "head", ...more });
export const pairOf = ({ west, east }) => [west?.name, east?.name].sort().join("");

/** Each letter is a player, and one hit on the head wins a battle. */
export async function drawn(api, format, letters, more) {
  const { id } = await api.post("/tournaments", {
    name: "Open",
    event: "jet",
    format,
    players: [...letters],
    playTo: 10,
    ...more,
  });
  const path = `/tournaments/${id}`;
  const live = () => api.all(`/battles?tournamentId=${id}&status=live`);
  const standings = () => api.all(`${path}/standings`);
  const between = async (pair) =>
    (await api.all(`/battles?tournamentId=${id}`)).findLast((battle) => pairOf(battle) === [...pair].sort().join(""));
  return {
    id,
    path,
    live,
    standings,
    between,
    matches: () => api.all(`${path}/matches`),
    pairs: async () =>
      (await live())
        .map((battle) => pairOf(battle) + (battle.court ? `@${battle.court}` : ""))
        .sort()
        .join(" "),
    places: async () => (await standings()).map(({ place, name }) => place + name).join(" "),
    playerPath: async (name) => `${path}/players/${(await standings()).find((row) => row.name === name).playerId}`,
    /** The first of the pair wins their latest battle. `undo` sends the voiding of that hit. */
    async win(pair) {
      const battle = await between(pair);
      const contact = await api.post(
        `/battles/${battle.id}/contacts`,
        head(battle.west.name === pair[0] ? "west" : "east"),
      );
      return { ...contact, undo: () => api.send("POST", `/battles/${battle.id}/contacts/${contact.id}/void`) };
    },
  };
}
