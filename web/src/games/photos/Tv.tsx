import type { VNode } from "preact";
import { Progress, ShortList } from "./Guessing";
import { Round, SCORES } from "./Round";
import { Scores } from "./Scores";
import { countPicks, type PhaseProps, type Props } from "./scene";
import { Tally } from "./Tally";
import { t } from "./texts";
import { Void } from "./Void";
import { Votes } from "./Votes";

function Reveal(props: PhaseProps<"reveal"> & { stage: number }): VNode {
  if (props.room.counts || props.room.audience.votes) {
    return (
      <>
        <Votes {...props} />
        {props.stage >= SCORES && <Scores {...props} limit={3} />}
      </>
    );
  }
  return (
    <>
      <Tally {...props} />
      {props.stage >= SCORES && <Scores {...props} limit={countPicks(props.view) > 4 ? 3 : 4} />}
    </>
  );
}

export function Tv(props: Props): VNode | null {
  const { view } = props;
  if (view.phase === "finished") return null;
  if (view.phase === "void") return <Void />;
  return (
    <Round key={view.round} {...props} view={view}>
      {(stage) =>
        view.phase === "guessing" ? (
          <>
            <ShortList {...props} view={view} />
            <Progress {...props} view={view} />
          </>
        ) : (
          !view.shownAgain && (
            <>
              <Reveal {...props} view={view} stage={stage} />
              {view.mover === "owner" && stage >= SCORES && (
                <p class="waiting">{t.tells(props.player(view.owner).name)}</p>
              )}
            </>
          )
        )
      }
    </Round>
  );
}
