import "./tournament.css";
import "./tv.css";
import type { Game } from "../../room";
import type { Action, Options, View } from "../../wire/tournament";
import { Awards } from "./Awards";
import { Opening } from "./Opening";
import { OptionsForm, Variant } from "./OptionsForm";
import { presets } from "./presets";
import { Screen } from "./Screen";
import { FIVE_MINUTES } from "./suggestions";
import { Tv } from "./Tv";
import { refusals, t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  defaults: () => ({ game: "war", options: FIVE_MINUTES.war }),
  presets,
  keeps: ["game", "options"],
  skippable: true,
  keepsScores: true,
  kickResigns: ({ options, running, matches }, ...seats) =>
    options.game === "battleship" &&
    running.some((index) => seats.every((seat) => matches[index]?.seats.includes(seat))),
  unit: (wins) => t.wins(wins),
  Options: OptionsForm,
  LobbyPanel: Variant,
  Opening,
  Screen,
  Tv,
  Awards,
};
