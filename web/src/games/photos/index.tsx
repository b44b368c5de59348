import "./album/album.css";
import "./print.css";
import "./round.css";
import "./tv.css";

import type { Action, Options, View } from "../../wire/photos";
import type { Game } from "../contract";
import { Awards } from "./Awards";
import { LobbyPanel } from "./album/LobbyPanel";
import { t as album } from "./album/texts";
import { OptionsForm } from "./OptionsForm";
import { refusals } from "./refusals";
import { Screen } from "./Screen";
import { Tv } from "./Tv";
import { t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  skippable: true,
  Options: OptionsForm,
  LobbyPanel,
  preparation: {
    isDone: ({ uploaded }) => uploaded,
    done: () => album.uploaded,
    missing: (names) => album.missing(names),
  },
  Screen,
  Tv,
  Awards,
  endsInLobby: true,
};
