import "./cards.css";
import "./table.css";
import "./shapes.css";
import "./actions.css";
import "./rivals.css";
import "./chart.css";
import "./ending.css";
import type { Action, Options, View } from "../../wire/war";
import type { Game } from "../contract";
import { Ending } from "./Ending";
import { Landing } from "./Landing";
import { LobbyPanel } from "./LobbyPanel";
import { OptionsForm } from "./OptionsForm";
import { refusals } from "./refusals";
import { Screen } from "./Screen";
import { setup } from "./setupTexts";
import { Table } from "./Table";
import { t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => setup.howToPlay,
  refusals,
  unit: (cards) => t.cards(cards),
  Options: OptionsForm,
  LobbyPanel,
  Screen,
  Tv: Table,
  Ending,
  Landing,
};
