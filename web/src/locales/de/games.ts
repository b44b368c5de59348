import type en from "../en/games";

export default {
  bluff: {
    name: "Bluff",
    blurb: "Erfinde eine Lüge, die alle glauben. Finde dann die Wahrheit.",
    players: "2–250 Personen",
  },
  quiz: { name: "Quiz", blurb: "Eure Fragen oder unsere. Wer weiß es zuerst?", players: "1–250 Personen" },
  photos: { name: "Wessen Foto", blurb: "Alle laden Fotos hoch. Von wem ist dieses?", players: "2–250 Personen" },
  war: { name: "Krieg", blurb: "Die höhere Karte gewinnt. Gleichstand heißt Krieg.", players: "1–2 Personen" },
  battleship: {
    name: "Schiffe versenken",
    blurb: "Versteck deine Flotte und spür die andere auf.",
    players: "1–16 Personen",
  },
  tournament: { name: "Turnier", blurb: "Krieg oder Schiffe versenken für alle zugleich.", players: "3–64 Personen" },
} satisfies typeof en;
