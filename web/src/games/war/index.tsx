import "./cards.css";
import "./table.css";
import "./shapes.css";
import "./actions.css";
import "./rivals.css";
import "./chart.css";
import "./ending.css";
import "./look.css";
import type { Game } from "../../room";
import type { Action, Options, View } from "../../wire/war";
import { Ending } from "./Ending";
import { Landing } from "./Landing";
import { LobbyPanel } from "./LobbyPanel";
import { Opening } from "./Opening";
import { OptionsForm } from "./OptionsForm";
import { presets } from "./presets";
import { Scenery } from "./Scenery";
import { Screen } from "./Screen";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { refusals, setup, t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => setup.howToPlay,
  refusals,
  unit: (cards) => t.cards(cards),
  sharesScreen: ({ opponent }) => opponent === "same_screen",
  presets,
  keeps: ["opponent"],
  Options: OptionsForm,
  Summary,
  LobbyPanel,
  Scenery,
  Opening,
  Screen,
  Tv: Table,
  Ending,
  Landing,
};
