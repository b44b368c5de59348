import { plural, texts } from "../../../i18n";
import type { RacerStatus } from "../../../wire/battleship";

export const t = texts({
  en: {
    racers: "The race",
    rivals: "Your rivals",
    leaders: "Your leading rivals",
    fewestWins: "The fewest shots win",
    hits: (count: number): string => plural(count, "hit", "hits"),
    toBeat: (name: string, shots: number): string => `To beat: ${name}, with ${shots} shots.`,
    winners: (names: string, count: number): string => `${names} ${count === 1 ? "wins" : "win"} the race!`,
    nobody: "The computers win: nobody beat theirs",
  },
  de: {
    racers: "Das Wettrennen",
    rivals: "Deine Konkurrenz",
    leaders: "Deine stärkste Konkurrenz",
    fewestWins: "Die wenigsten Schüsse gewinnen",
    hits: (count) => plural(count, "Treffer", "Treffer"),
    toBeat: (name, shots) => `Zu schlagen: ${name} mit ${shots} Schüssen.`,
    winners: (names, count) => `${names} ${count === 1 ? "gewinnt" : "gewinnen"} das Rennen!`,
    nobody: "Die Computer bleiben unbesiegt",
  },
  nl: {
    racers: "De race",
    rivals: "Je rivalen",
    leaders: "Je sterkste rivalen",
    fewestWins: "De minste schoten winnen",
    hits: (count) => plural(count, "treffer", "treffers"),
    toBeat: (name, shots) => `Te verslaan: ${name}, met ${shots} schoten.`,
    winners: (names, count) => `${names} ${count === 1 ? "wint" : "winnen"} de race!`,
    nobody: "De computers blijven ongeslagen",
  },
});

export const statusNames = texts<Record<Exclude<RacerStatus, "playing">, string>>({
  en: {
    placing: "placing",
    outpaced: "outpaced",
    won: "finished",
    lost: "sunk",
    resigned: "resigned",
    forfeited: "too slow",
  },
  de: {
    placing: "setzt",
    outpaced: "abgehängt",
    won: "im Ziel",
    lost: "versenkt",
    resigned: "aufgegeben",
    forfeited: "zu langsam",
  },
  nl: {
    placing: "plaatst",
    outpaced: "kansloos",
    won: "binnen",
    lost: "gezonken",
    resigned: "opgegeven",
    forfeited: "te traag",
  },
});
