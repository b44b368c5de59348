import { number, plural } from "../../i18n";
import type en from "../en/night";

const times = (count: number): string => `${number(count)} keer`;

export default {
  feats: {
    fooled: { best: "Meesterleugenaar", title: "Gladde prater", did: (n) => `Nam ${times(n)} iemand beet` },
    liked_lie: {
      best: "Leugen van de avond",
      title: "Publiekslieveling",
      did: (n) => `Kreeg ${plural(n, { one: "like", other: "likes" })} voor één leugen`,
    },
    truths_found: { best: "Leugendetector", title: "Speurneus", did: (n) => `Vond ${times(n)} de waarheid` },
    fastest_answer: {
      best: "Snelste vinger",
      title: "Aan de knop",
      did: (millis) => `Had na ${number(millis / 1000)} s het goede antwoord`,
    },
    streak: { best: "Niet te stoppen", title: "Lekker op dreef", did: (n) => `Had er ${number(n)} op rij goed` },
    right_answers: {
      best: "Wandelende encyclopedie",
      title: "Knappe kop",
      did: (n) => `Gaf ${plural(n, { one: "goed antwoord", other: "goede antwoorden" })}`,
    },
    photos_recognised: {
      best: "Meesterspeurder",
      title: "Scherpe blik",
      did: (n) => `Wist van ${plural(n, { one: "foto", other: "foto’s" })} de eigenaar`,
    },
    guesses_misled: {
      best: "De grote onbekende",
      title: "Vol verrassingen",
      did: (n) => `Zette met eigen foto’s ${times(n)} iemand op het verkeerde been`,
    },
    aim: { best: "Scherpschutter", title: "Kanonnier", did: (n) => `Schoot in een zeeslag ${n}% raak` },
    ships_sunk: {
      best: "Schrik van de zee",
      title: "Kaper",
      did: (n) => `Bracht ${plural(n, { one: "schip", other: "schepen" })} tot zinken`,
    },
    wars_won: {
      best: "Veldmaarschalk",
      title: "Gelukkige hand",
      did: (n) => `Won ${plural(n, { one: "oorlogje", other: "oorlogjes" })}`,
    },
    right_tips: { best: "Het orakel", title: "Goede neus", did: (n) => `Voorspelde ${times(n)} de winnaar` },
    games_won: {
      best: "Kampioen",
      title: "Aan de winnende hand",
      did: (n) => `Won ${plural(n, { one: "spel", other: "spellen" })}`,
    },
    lies_believed: {
      best: "Hart van goud",
      title: "Goed van vertrouwen",
      did: (n) => `Geloofde ${plural(n, { one: "leugen", other: "leugens" })}`,
    },
    games_played: {
      best: "Van de partij",
      title: "Van de partij",
      did: (n) => `Deed mee aan ${plural(n, { one: "spel", other: "spellen" })}`,
    },
  },
  merits: { best: "Record van de avond", tied: "Gedeeld record van de avond", plain: "" },
  finale: {
    end: "Avond afsluiten",
    endAsk: "De avond afsluiten?",
    endHint: "Iedereen ziet de finale, met een prijs voor elke speler. Daarna kunnen jullie verder spelen.",
    title: "Wat een avond!",
    played: (count) => plural(count, { one: "spel", other: "spellen" }),
    games: "De spellen van vanavond",
    noWinner: "Geen winnaar",
    gone: "Iemand die weg is",
    awards: "De prijzen",
    awardTo: (name, did) => `${name}! ${did}.`,
    yours: "Jouw prijs",
    teams: "De teams",
    suspense: "En de avond gaat naar…",
    wins: (name) => `${name} wint de avond!`,
    win: (names) => `${names} winnen de avond!`,
    skip: "Naar het einde",
    goOn: "Verder spelen",
    picture: "Plaatje van de avond",
    save: "Plaatje opslaan",
    saveHint: "Houd het op een iPhone ingedrukt om het bij je foto’s te bewaren.",
    pictureFailed: "Deze browser kon het plaatje niet tekenen.",
    page: (page, pages) => `${page} van ${pages}`,
  },
  vote: {
    title: "Wat spelen we hierna?",
    call: "Stem op het volgende spel",
    onPhones: "Stem op je telefoon",
    votes: (count) => plural(count, { one: "stem", other: "stemmen" }),
    play: (game) => `${game} spelen`,
  },
} satisfies typeof en;
