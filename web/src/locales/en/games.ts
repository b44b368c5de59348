import type { Kind } from "../../wire/kind";

export default {
  bluff: {
    name: "Bluff",
    blurb: "Invent a lie that fools your friends. Then spot the truth.",
    players: "2–250 players",
  },
  quiz: { name: "Quiz", blurb: "Your own questions or ours. Who knows it first?", players: "1–250 players" },
  photos: { name: "Whose Photo", blurb: "Everyone adds photos. Who took this one?", players: "2–250 players" },
  war: { name: "War", blurb: "The higher card takes it all. A tie means war.", players: "1–2 players" },
  battleship: { name: "Battleship", blurb: "Hide your fleet, then hunt down theirs.", players: "1–16 players" },
  tournament: {
    name: "Tournament",
    blurb: "War or Battleship for the whole room, all at once.",
    players: "3–64 players",
  },
} satisfies Record<Kind, { name: string; blurb: string; players: string }>;
