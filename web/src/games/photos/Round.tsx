import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { common, list } from "../../i18n";
import { announce, classes, Heading, play, useMusic, useNarration, useStages } from "../../ui";
import { RoundPhoto } from "./RoundPhoto";
import { countPicks, inAudience, type PhaseProps, playing } from "./scene";
import { t } from "./texts";

/** How far the reveal has got. */
export const PICKS = 0;
export const OWNER = 1;
export const SCORES = 2;

type RoundProps = PhaseProps<"guessing" | "reveal">;

function title({ view, seat, player }: RoundProps, stage: number): string {
  if (view.phase === "guessing") return t.whose;
  if (stage === PICKS) return t.belongsTo;
  if (view.shownAgain) return t.tells(player(view.owner).name);
  return view.owner === seat ? t.itIsYours : t.itIs(player(view.owner).name);
}

/** What phone and TV share: the title and the photo, which stays up from the guessing into the reveal. */
export function Round(props: RoundProps & { children: (stage: number) => ComponentChildren }): VNode {
  const { view, player, tv, room, children } = props;
  const stage = useStages(view.phase === "reveal" ? SCORES : PICKS, 1800);
  const owner = view.phase === "reveal" && stage >= OWNER ? player(view.owner) : undefined;
  const heading = title(props, stage);

  useMusic(view.phase === "reveal" ? "reveal" : null);
  useNarration(owner && t.itIs(owner.name));
  useEffect(() => {
    play(owner ? "good" : view.phase === "reveal" ? "drumroll" : "whoosh");
    if (view.phase !== "reveal" || !owner) return;
    const scorers = view.guesses.filter(({ points }) => points).map(({ seat }) => player(seat).name);
    const right = countPicks(view, (pick) => pick === view.owner);
    announce(`${heading} ${room.counts ? t.knewIt(right, countPicks(view)) : t.pointFor(list(scorers))}`);
  }, [view.phase, Boolean(owner)]);

  const scene = view.phase === "reveal" && view.shownAgain ? "story" : view.phase;
  const watching = props.seat === null && !inAudience(props);
  return (
    <div
      class={classes(
        "photo-round wide",
        scene,
        watching && "watching",
        tv ? "on-tv" : "in-hand",
        !room.counts && playing(props).length <= 3 && "few",
      )}
    >
      <div class="photo-title">
        {tv && <span class="badge">{common.round(view.round, view.rounds)}</span>}
        <Heading class={classes(owner && "swell")} focusKey={room.step}>
          {heading}
        </Heading>
      </div>
      <RoundPhoto {...props} owner={owner} />
      <div class="photo-side stack">{children(stage)}</div>
    </div>
  );
}
