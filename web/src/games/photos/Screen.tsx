import type { VNode } from "preact";
import { Button, classes, toast } from "../../ui";
import { Candidates, Progress } from "./Guessing";
import { OWNER, PICKS, Round, SCORES } from "./Round";
import type { PhaseProps, Props } from "./scene";
import { Scores, Tally } from "./Tally";
import { Tools } from "./Tools";
import { t } from "./texts";
import { Void } from "./Void";

function Verdict({ view, seat, player }: PhaseProps<"reveal">): VNode | null {
  const own = view.guesses.find((guess) => guess.seat === seat);
  if (!own) return null;
  const fooled = view.guesses.filter(
    (guess) => guess !== own && guess.pick !== null && guess.pick !== view.owner,
  ).length;
  const missed = own.pick === null ? t.tooLate : t.wrong(player(own.pick).name);
  const [text, tone] = seat === view.owner ? [t.fooled(fooled), ""] : own.points ? [t.right, "good"] : [missed, "bad"];
  return <p class={classes("photo-verdict notice display pop", tone)}>{text}</p>;
}

/** A host who has no seat moves on by skipping. */
function Next({ view, seat, act, send }: Props): VNode {
  // Whoever presses a moment after somebody else has got what they wanted.
  const how = { onRefused: (text: string, code: string): void => void (code !== "stale_step" && toast(text, "bad")) };
  return (
    <Button
      kind="primary"
      icon="next"
      onClick={() => (seat === null ? send({ type: "skip" }, how) : act({ type: "next" }, how))}
    >
      {view.round < view.rounds ? t.next : t.finish}
    </Button>
  );
}

function MovingOn(props: PhaseProps<"reveal">): VNode | null {
  const { view, seat, room, player, act } = props;
  const telling = view.mover !== "anyone" && seat === view.owner;
  const mayMove = { anyone: seat !== null || room.you.host, owner: telling, host: telling || room.you.host }[
    view.mover
  ];
  const { name } = player(view.owner);
  if (!mayMove && (view.mover === "anyone" || (view.mover === "owner" && view.shownAgain))) return null;
  return (
    <div class="actions">
      {view.mover !== "anyone" && (
        <p>{telling ? t.tellIt : view.mover === "owner" ? t.tells(name) : t.hostMovesOn(name)}</p>
      )}
      {telling && (
        <Button icon="eye" onClick={() => act({ type: "show_again", shown: !view.shownAgain })}>
          {view.shownAgain ? t.showPicks : t.showAgain}
        </Button>
      )}
      {mayMove && <Next {...props} />}
    </div>
  );
}

function Reveal(props: PhaseProps<"reveal"> & { stage: number }): VNode {
  const { view, stage } = props;
  return (
    <>
      {!view.shownAgain && stage >= OWNER && <Verdict {...props} />}
      {!view.shownAgain && <Tally {...props} />}
      {!view.shownAgain && stage >= SCORES && <Scores {...props} limit={5} />}
      {stage > PICKS && <MovingOn {...props} />}
    </>
  );
}

function Phase(props: Props): VNode | null {
  const { view, seat } = props;
  if (view.phase === "finished") return null;
  if (view.phase === "void") {
    return (
      <>
        <Void />
        <div class="actions">{seat !== null && <Next {...props} />}</div>
      </>
    );
  }
  return (
    <Round key={view.round} {...props} view={view}>
      {(stage) =>
        view.phase === "reveal" ? (
          <Reveal {...props} view={view} stage={stage} />
        ) : (
          <>
            {seat !== null && <Candidates {...props} view={view} />}
            <Progress {...props} view={view} />
          </>
        )
      }
    </Round>
  );
}

export function Screen(props: Props): VNode {
  return (
    <>
      <Tools {...props} />
      <Phase {...props} />
    </>
  );
}
