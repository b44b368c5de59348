import type en from "../en/games";

export default {
  bluff: {
    name: "Bluf",
    blurb: "Verzin een leugen die iedereen gelooft. Vind dan de waarheid.",
    players: "2–250 spelers",
  },
  quiz: { name: "Quiz", blurb: "Jullie vragen of de onze. Wie weet het als eerste?", players: "1–250 spelers" },
  photos: { name: "Wiens foto", blurb: "Iedereen deelt foto’s. Van wie is deze?", players: "2–250 spelers" },
  war: { name: "Oorlogje", blurb: "De hoogste kaart wint. Gelijk? Dan is het oorlog.", players: "1–2 spelers" },
  battleship: { name: "Zeeslag", blurb: "Verstop je vloot en spoor die van de ander op.", players: "1–16 spelers" },
  tournament: { name: "Toernooi", blurb: "Oorlogje of Zeeslag voor iedereen tegelijk.", players: "3–64 spelers" },
} satisfies typeof en;
