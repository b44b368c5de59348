import "./bluff.css";
import "./spotlight.css";
import "./reveal.css";
import "./awards.css";
import "./laptop.css";
import "./tv.css";
import "./crowd.css";
import "./look.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { defaultLang } from "../../packs/language";
import type { Game } from "../../room";
import { Fit, play, useNarration } from "../../ui";
import type { Action, Options, View } from "../../wire/bluff";
import { Awards } from "./Awards";
import { Choosing } from "./Choosing";
import { Opening } from "./Opening";
import { OptionsForm } from "./OptionsForm";
import { presets } from "./presets";
import { type Props, questionKey } from "./props";
import { Reveal } from "./Reveal";
import { Scenery } from "./Scenery";
import { SmallPack } from "./SmallPack";
import { Standings } from "./Standings";
import { refusals, t } from "./texts";
import { Writing } from "./Writing";

function Screen(props: Props): VNode {
  const { phase, reveal } = props.view;
  const key = questionKey(props.view);
  useEffect(() => {
    if (phase === "writing") play("start");
    if (phase === "choosing") play("reveal");
  }, [phase, key]);
  useNarration(phase === "writing" ? props.view.question : null, props.view.lang);
  if (phase === "writing") return <Writing key={key} {...props} />;
  if (phase === "choosing") return <Choosing key={key} {...props} />;
  if (phase === "reveal" && reveal) return <Reveal key={key} {...props} reveal={reveal} />;
  return <Standings key={key} {...props} />;
}

function Tv(props: Props): VNode {
  return (
    <Fit class="bluff-tv">
      <Screen {...props} />
    </Fit>
  );
}

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  defaults: () => ({ pack: defaultLang(), ballot: "auto" }),
  skippable: true,
  droppable: ({ phase }) => phase === "writing" || phase === "choosing",
  keepsScores: true,
  question: ({ question }) => question,
  presets,
  keeps: ["pack", "vetting"],
  Options: OptionsForm,
  LobbyPanel: SmallPack,
  Scenery,
  Opening,
  Screen,
  Tv,
  Awards,
};
