import { texts } from "../../i18n";
import type { Refusal } from "../../wire/war";

export const refusals = texts<Record<Refusal, string>>({
  en: {
    cheater_not_a_side: "Only one of the two players can cheat.",
    rounds_out_of_range: "A quick game has 1 to 1,000 rounds.",
    wrong_number_of_players: "War needs two players, or one against the computer.",
    not_seated: "You have no seat in this game.",
    game_over: "The game is over.",
    not_your_turn: "It is your opponent’s turn.",
    not_on_one_screen: "This game was not set up for one screen.",
    move_not_overdue: "Your opponent still has time.",
  },
  de: {
    cheater_not_a_side: "Nur eine der beiden Seiten kann schummeln.",
    rounds_out_of_range: "Ein schnelles Spiel hat 1 bis 1.000 Runden.",
    wrong_number_of_players: "Krieg spielt man zu zweit oder allein gegen den Computer.",
    not_seated: "Du spielst in diesem Spiel nicht mit.",
    game_over: "Das Spiel ist vorbei.",
    not_your_turn: "Dein Gegenüber ist dran.",
    not_on_one_screen: "Dieses Spiel ist nicht für einen Bildschirm eingerichtet.",
    move_not_overdue: "Dein Gegenüber hat noch Zeit.",
  },
  nl: {
    cheater_not_a_side: "Maar één van de twee spelers kan valsspelen.",
    rounds_out_of_range: "Een snel spel heeft 1 tot 1.000 rondes.",
    wrong_number_of_players: "Oorlogje speel je met z’n tweeën, of alleen tegen de computer.",
    not_seated: "Je doet niet mee aan dit spel.",
    game_over: "Het spel is afgelopen.",
    not_your_turn: "Je tegenspeler is aan de beurt.",
    not_on_one_screen: "Dit spel is niet ingesteld voor één scherm.",
    move_not_overdue: "Je tegenspeler heeft nog tijd.",
  },
});
