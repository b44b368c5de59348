import type en from "../en/lobby";

export default {
  presets: {
    title: "Was für ein Abend?",
    names: { party: "Party", classroom: "Klasse", event: "Großes Event", two: "Nur wir zwei" },
    hints: {
      party: "Kurze, flotte Spiele, alles ist erlaubt.",
      classroom: "Wortfilter, Fantasienamen, Zeit zum Denken.",
      event: "Wortfilter, Publikum, Runden auf Zeit.",
      two: "Keine Eile, und Regeln für zwei.",
    },
    none: "Ein Tipp stellt alle Spiele passend ein.",
    changed: (name: string): string => `${name}, mit deinen Änderungen.`,
  },
  more: { open: "Mehr", settings: "Dieser Raum" },
} satisfies typeof en;
