import type { VNode } from "preact";
import { useGame } from "../../room";
import { classes, Fit, Heading } from "../../ui";
import { Bracket, Wins } from "./Bracket";
import { Match } from "./Match";
import type { Props } from "./props";
import { roundName } from "./rounds";
import { t } from "./texts";

function Between(props: Props): VNode {
  const { view } = props;
  return (
    <>
      <Heading class="center">{t.comingUp(roundName(view, view.draw.length))}</Heading>
      <Fit class="cup-between">
        <Bracket {...props} columns={4} />
        {view.options.format === "round_robin" && <Wins {...props} />}
      </Fit>
      <p class="center cup-call">{t.tipOnPhone}</p>
    </>
  );
}

/** The bracket, and beside it the closest match. */
export function Tv(props: Props): VNode {
  const { view } = props;
  const { watching, running } = view;
  const loaded = useGame(view.options.game);
  if (view.phase !== "playing" || !watching) return <Between {...props} />;
  return (
    <div class="cup-tv">
      <div class="stack cup-side">
        <p class="cup-caption">
          <b>{roundName(view, view.round)}</b> {t.running(running.length)}
        </p>
        <Fit>
          <Bracket {...props} columns={2} />
          {view.options.format === "round_robin" && <Wins {...props} />}
        </Fit>
      </div>
      <div class={classes("cup-featured", view.options.game)}>
        <p class="cup-caption">
          <b>{running.length > 1 ? t.closest : t.live}</b>
        </p>
        <div class="stack cup-scaled">
          <Match of={props} loaded={loaded} index={watching.index} view={watching.view} />
        </div>
      </div>
    </div>
  );
}
