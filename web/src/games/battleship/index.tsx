import "./look.css";
import type { Game } from "../../room";
import type { Action, Options, View } from "../../wire/battleship";
import { Ending } from "./Ending";
import { Landing } from "./lobby/Landing";
import { OptionsForm } from "./lobby/OptionsForm";
import { Variant } from "./lobby/Variant";
import { Opening } from "./Opening";
import { presets } from "./presets";
import { Scenery } from "./Scenery";
import { Screen } from "./Screen";
import { refusals, lobby as t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  // A party that switches to this game wants to play each other.
  defaults: () => ({ mode: "duel" }),
  presets,
  kickResigns: ({ options }) => options.mode === "duel",
  Options: OptionsForm,
  Summary: Variant,
  LobbyPanel: Variant,
  Scenery,
  Opening,
  Screen,
  Tv: Screen,
  Ending,
  Landing: Landing,
};
