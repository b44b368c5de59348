import "./album/album.css";
import "./photo.css";
import "./round.css";
import "./tv.css";
import "./hall.css";
import "./look.css";

import type { Game } from "../../room";
import type { Action, Options, View } from "../../wire/photos";
import { Awards } from "./Awards";
import { LobbyPanel } from "./album/LobbyPanel";
import { Opening } from "./Opening";
import { OptionsForm } from "./OptionsForm";
import { presets } from "./presets";
import { Scenery } from "./Scenery";
import { Screen } from "./Screen";
import { Tv } from "./Tv";
import { album, refusals, t } from "./texts";

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  defaults: () => ({ ballot: "auto" }),
  skippable: true,
  keepsScores: true,
  presets,
  keeps: ["daysAhead", "vetting"],
  Options: OptionsForm,
  LobbyPanel,
  preparation: {
    isDone: ({ uploaded }) => uploaded,
    done: () => album.uploaded,
    missing: (names) => album.missing(names),
  },
  Scenery,
  Opening,
  Screen,
  Tv,
  Awards,
  endsInLobby: true,
};
