import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { common, signed } from "../../i18n";
import { announce, Confetti, classes, play, useMusic, useNarration } from "../../ui";
import type { Gain, Reveal as Results } from "../../wire/bluff";
import { AnswerNote } from "./AnswerNote";
import { AudienceScore, AudienceVotes, guessedRight } from "./Audience";
import { Hide } from "./Hide";
import { Lies } from "./Lie";
import { gainOf, pickersOf, totalsOf } from "./lists";
import { PlayerGroup } from "./PlayerGroup";
import { Prompt } from "./Prompt";
import { type Props, packLanguage } from "./props";
import { Spotlight } from "./Spotlight";
import { SubjectsGain } from "./SubjectsGain";
import { useShow } from "./show";
import { t, told } from "./texts";
import { Next } from "./Waiting";

type RevealProps = Props & { reveal: Results };

const FAULTS = ["truth", "empty", "late"] as const;

export function Reveal(props: RevealProps): VNode {
  const { beat, skip, isAhead } = useShow(props, props.reveal);
  useMusic("reveal");
  return (
    <>
      <Prompt {...props} small />
      {beat ? <Spotlight key={beat.verdict.option} {...props} beat={beat} /> : <Summary {...props} isAhead={isAhead} />}
      <Hide {...props} />
      <Next {...props} label={common.next} onSkip={beat && skip} />
    </>
  );
}

function Summary({ isAhead, ...props }: RevealProps & { isAhead: boolean }): VNode {
  const { view, reveal, seat, player, tv } = props;
  const truth = reveal.verdicts.find(({ source }) => source === "truth");
  const finders = truth ? pickersOf(view, truth, seat) : [];
  const mine = gainOf(view, seat);
  useEffect(() => {
    play(finders.length > 0 ? "good" : "reveal");
    if (finders.length > 0) play("applause");
    announce(`${told.truth}: ${reveal.truth}. ${mine ? `${told.yourRound}: ${common.points(mine.total)}` : ""}`);
  }, []);
  useNarration(isAhead ? null : [reveal.truth, reveal.explanation].filter(Boolean).join(". "), view.lang);
  const faulty = (fault: Gain["fault"]): number[] =>
    reveal.gains.filter((gain) => gain.fault === fault).map((gain) => gain.seat);
  return (
    <>
      <section class="bluff-truth">
        <h2 class="bluff-stamp">{told.truth}</h2>
        <p class="bluff-wording swell" lang={packLanguage(view)}>
          {reveal.truth || <i class="bluff-hidden">{t.hidden}</i>}
        </p>
        {reveal.explanation && <p lang={packLanguage(view)}>{reveal.explanation}</p>}
        <PlayerGroup
          label={told.foundBy}
          seats={finders}
          total={truth && totalsOf(truth).pickers}
          player={player}
          points={(finder) => gainOf(view, finder)?.forTruth}
          most={view.shortBallots ? 5 : tv ? 8 : 12}
        />
        {finders.length === 0 && <p class="bluff-caption">{reveal.void ? told.void : told.nobodyFound}</p>}
      </section>
      {(tv ? finders.length > 0 : guessedRight(props) || (mine && mine.forTruth > 0)) && <Confetti />}
      <SubjectsGain {...props} />
      {mine && <PointsByCause gain={mine} />}
      {view.near && <AnswerNote view={view} />}
      <AudienceScore {...props} />
      <AudienceVotes {...props} />
      <Lies {...props} />
      {reveal.gains.some(({ fault }) => fault) && (
        <div class="bluff-faults rise">
          {FAULTS.map((fault) => (
            <PlayerGroup
              key={fault}
              label={told.faults[fault]}
              seats={faulty(fault)}
              most={view.shortBallots ? 3 : 6}
              player={player}
              points={(culprit) => reveal.gains[culprit]?.forFault}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** The viewer's points of this round, cause by cause. */
function PointsByCause({ gain }: { gain: Gain }): VNode {
  const items: [string, number][] = [
    [told.forTruth, gain.forTruth],
    [told.forFooling, gain.forFooling],
    [told.forKnown, gain.forKnown ?? 0],
    [told.forOwnLie, gain.forOwnLie],
    [gain.fault ? told.faults[gain.fault] : "", gain.forFault],
  ];
  const causes = items.filter(([, points]) => points !== 0).map(([cause, points]) => `${cause}\u00a0${signed(points)}`);
  return (
    <p class={classes("bluff-points-by-cause notice rise", gain.total > 0 && "good", gain.total < 0 && "bad")}>
      <span>
        <b>{told.yourRound}</b>
        {causes.join(" · ") || told.nothingGained}
      </span>
      <strong>{signed(gain.total)}</strong>
    </p>
  );
}
