import { number, plural } from "../../i18n";

const duels = (count: number): string => plural(count, { one: "rated duel", other: "rated duels" });

export default {
  ratings: {
    rating: "Rating",
    ratingIn: (game: string): string => `${game} rating`,
    orderBy: "Order by",
    provisional: "provisional",
    provisionalHint: "A question mark means provisional: there are too few recent duels to be sure.",
    whatCounts: "Duels between two saved players are rated.",
    duels: (count: number): string => `${duels(count)}.`,
    chart: (count: number, from: number, to: number, lowest: number, highest: number): string =>
      `Over ${duels(count)} the rating went from ${from} to ${to}. Its lowest was ${lowest}, and its highest ${highest}.`,
    asTable: "Show as a table",
    when: "When",
    change: "Change",
    opponents: "Opponents",
    yourRecord: "Your record against this player",
    private: "Only the two who played see their record.",
    record: (wins: number, losses: number, draws: number): string =>
      `${number(wins)} won, ${number(losses)} lost${draws ? `, ${number(draws)} drawn` : ""}`,
    against: (name: string): string => `Against ${name}`,
    replay: "Replay",
  },
};
