import "./bluff.css";
import "./spotlight.css";
import "./reveal.css";
import "./awards.css";
import "./laptop.css";
import "./tv.css";
import "./crowd.css";
import "./look.css";
import "./modes.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { defaultLang } from "../../packs/language";
import type { Game, LobbyProps } from "../../room";
import { Fit, play, useNarration } from "../../ui";
import type { Action, Options, View } from "../../wire/bluff";
import { AboutUsPanel } from "./AboutUsPanel";
import { Answering } from "./Answering";
import { Awards } from "./Awards";
import { Categories } from "./Categories";
import { Choosing } from "./Choosing";
import { Opening } from "./Opening";
import { OptionsForm } from "./OptionsForm";
import { presets } from "./presets";
import { type Props, questionKey, questionText } from "./props";
import { Reveal } from "./Reveal";
import { Scenery } from "./Scenery";
import { SmallPack } from "./SmallPack";
import { Standings } from "./Standings";
import { modes, refusals, t } from "./texts";
import { Writing } from "./Writing";

function Screen(props: Props): VNode {
  const { phase, reveal } = props.view;
  const key = questionKey(props.view);
  useEffect(() => {
    if (phase === "writing") play("start");
    if (phase === "choosing") play("reveal");
  }, [phase, key]);
  const { about, picking, lang } = props.view;
  useNarration(phase === "writing" ? questionText(props.view, props.player) || null : null, lang);
  if (about?.answering) return <Answering {...props} />;
  if (picking) return <Categories key={key} {...props} picking={picking} />;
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

function LobbyPanel(props: LobbyProps<Options>): VNode {
  return (
    <>
      <AboutUsPanel {...props} />
      {!props.options.aboutUs && <SmallPack {...props} />}
    </>
  );
}

export const game: Game<Options, View, Action> = {
  howToPlay: () => t.howToPlay,
  refusals,
  defaults: () => ({ pack: defaultLang(), ballot: "auto", autoHouseLies: true, fittedTimers: true, lieForMe: true }),
  skippable: true,
  droppable: ({ phase, question }) => question !== "" && (phase === "writing" || phase === "choosing"),
  keepsScores: true,
  question: ({ question, about }) => (about ? question.replace("{name}", modes.somebody) : question),
  presets,
  keeps: ["pack", "vetting"],
  Options: OptionsForm,
  LobbyPanel,
  Scenery,
  Opening,
  Screen,
  Tv,
  Awards,
};
