import { number, plural } from "../../i18n";
import type en from "../en/ratings";

const duels = (count: number): string => plural(count, { one: "gewertetes Duell", other: "gewertete Duelle" });

export default {
  ratings: {
    rating: "Wertung",
    ratingIn: (game) => `Wertung: ${game}`,
    orderBy: "Sortierung",
    provisional: "vorläufig",
    provisionalHint: "Ein Fragezeichen heißt vorläufig: Es gab zuletzt zu wenige Duelle, um sicher zu sein.",
    whatCounts: "Gewertet werden Duelle, in denen beide ihren Namen gespeichert haben.",
    duels: (count) => `${duels(count)}.`,
    chart: (count, from, to, lowest, highest) =>
      `Über ${duels(count)} ging die Wertung von ${from} auf ${to}. Der tiefste Stand war ${lowest}, der höchste ${highest}.`,
    asTable: "Als Tabelle zeigen",
    when: "Wann",
    change: "Änderung",
    opponents: "Direkter Vergleich",
    yourRecord: "Deine Bilanz gegen diese Person",
    private: "Eine Bilanz sehen nur die beiden, die gespielt haben.",
    record: (wins, losses, draws) =>
      `${number(wins)} gewonnen, ${number(losses)} verloren${draws ? `, ${number(draws)} unentschieden` : ""}`,
    against: (name) => `Gegen ${name}`,
    replay: "Wiederholung",
  },
} satisfies typeof en;
