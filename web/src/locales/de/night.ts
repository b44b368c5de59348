import { number, plural } from "../../i18n";
import type en from "../en/night";

const times = (count: number): string => (count === 1 ? "einmal" : `${number(count)}-mal`);

export default {
  feats: {
    fooled: { best: "Lügenlegende", title: "Schlitzohr", did: (n) => `Hat ${times(n)} jemanden reingelegt` },
    liked_lie: {
      best: "Lüge des Abends",
      title: "Publikumsliebling",
      did: (n) => `Bekam ${plural(n, { one: "Like", other: "Likes" })} für eine Lüge`,
    },
    truths_found: { best: "Lügendetektor", title: "Spürnase", did: (n) => `Hat ${times(n)} die Wahrheit gefunden` },
    fastest_answer: {
      best: "Schnellster Finger",
      title: "Am Drücker",
      did: (millis) => `Hatte nach ${number(millis / 1000)} s die richtige Antwort`,
    },
    streak: { best: "Nicht zu stoppen", title: "Guter Lauf", did: (n) => `Lag ${times(n)} in Folge richtig` },
    right_answers: {
      best: "Wandelndes Lexikon",
      title: "Kluger Kopf",
      did: (n) => `Gab ${plural(n, { one: "richtige Antwort", other: "richtige Antworten" })}`,
    },
    photos_recognised: {
      best: "Adlerauge",
      title: "Scharfer Blick",
      did: (n) => `Hat ${plural(n, { one: "Foto", other: "Fotos" })} richtig zugeordnet`,
    },
    guesses_misled: {
      best: "Das große Rätsel",
      title: "Wundertüte",
      did: (n) => `Hat mit den eigenen Fotos ${times(n)} jemanden in die Irre geführt`,
    },
    aim: { best: "Volltreffer", title: "An der Kanone", did: (n) => `Traf in einer Schlacht mit ${n} % der Schüsse` },
    ships_sunk: {
      best: "Schrecken der Meere",
      title: "Auf Kaperfahrt",
      did: (n) => `Hat ${plural(n, { one: "Schiff", other: "Schiffe" })} versenkt`,
    },
    wars_won: {
      best: "Trumpf-Ass",
      title: "Glückliches Händchen",
      did: (n) => `Hat ${plural(n, { one: "Kartenkrieg", other: "Kartenkriege" })} gewonnen`,
    },
    right_tips: { best: "Das Orakel", title: "Guter Riecher", did: (n) => `Hat ${times(n)} richtig getippt` },
    games_won: {
      best: "Champion",
      title: "Auf Siegeskurs",
      did: (n) => `Hat ${plural(n, { one: "Spiel", other: "Spiele" })} gewonnen`,
    },
    lies_believed: {
      best: "Herz aus Gold",
      title: "Treue Seele",
      did: (n) => `Hat ${plural(n, { one: "Lüge", other: "Lügen" })} geglaubt`,
    },
    games_played: {
      best: "Mittendrin",
      title: "Mittendrin",
      did: (n) => `War bei ${plural(n, { one: "Spiel", other: "Spielen" })} dabei`,
    },
  },
  merits: { best: "Rekord des Abends", tied: "Geteilter Rekord des Abends", plain: "" },
  finale: {
    end: "Abend beenden",
    endAsk: "Den Abend beenden?",
    endHint:
      "Alle sehen das Finale, mit einer Auszeichnung für alle, die mitgespielt haben. Danach könnt ihr weiterspielen.",
    title: "Was für ein Abend!",
    played: (count) => plural(count, { one: "Spiel", other: "Spiele" }),
    games: "Die Spiele des Abends",
    noWinner: "Niemand hat gewonnen",
    gone: "Jemand, der nicht mehr da ist",
    awards: "Die Auszeichnungen",
    awardTo: (name, did) => `${name}! ${did}.`,
    yours: "Deine Auszeichnung",
    teams: "Die Teams",
    suspense: "Und der Abend geht an …",
    wins: (name) => `${name} gewinnt den Abend!`,
    win: (names) => `${names} gewinnen den Abend!`,
    skip: "Zum Ende springen",
    goOn: "Weiterspielen",
    picture: "Bild des Abends",
    save: "Bild speichern",
    saveHint: "Auf dem iPhone hältst du es gedrückt, um es zu deinen Fotos zu legen.",
    pictureFailed: "Dieser Browser konnte das Bild nicht zeichnen.",
    page: (page, pages) => `${page} von ${pages}`,
  },
  vote: {
    title: "Was spielen wir als Nächstes?",
    call: "Nächstes Spiel wählen",
    onPhones: "Stimmt am Handy ab",
    votes: (count) => plural(count, { one: "Stimme", other: "Stimmen" }),
    play: (game) => `${game} spielen`,
  },
} satisfies typeof en;
