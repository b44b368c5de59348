import { number, plural } from "../../i18n";
import type en from "../en/ratings";

const duels = (count: number): string => plural(count, { one: "duel met rating", other: "duels met rating" });

export default {
  ratings: {
    rating: "Rating",
    ratingIn: (game) => `Rating in ${game}`,
    orderBy: "Sorteren op",
    provisional: "voorlopig",
    provisionalHint: "Een vraagteken betekent voorlopig: er zijn te weinig recente duels om zeker te zijn.",
    whatCounts: "Duels tussen twee opgeslagen spelers tellen voor de rating.",
    duels: (count) => `${duels(count)}.`,
    chart: (count, from, to, lowest, highest) =>
      `In ${duels(count)} ging de rating van ${from} naar ${to}. De laagste stand was ${lowest}, de hoogste ${highest}.`,
    asTable: "Als tabel tonen",
    when: "Wanneer",
    change: "Verschil",
    opponents: "Tegenstanders",
    yourRecord: "Jouw score tegen deze speler",
    private: "Alleen de twee die speelden zien hun onderlinge score.",
    record: (wins, losses, draws) =>
      `${number(wins)} gewonnen, ${number(losses)} verloren${draws ? `, ${number(draws)} gelijk` : ""}`,
    against: (name) => `Tegen ${name}`,
    replay: "Herhaling",
  },
} satisfies typeof en;
