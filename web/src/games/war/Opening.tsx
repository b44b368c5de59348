import type { VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import { CardBack, CardFace } from "./PlayingCard";
import { opening as t } from "./texts";

export function Opening(): VNode {
  const lay = (
    <>
      <Cue x={30} enter="left" class="war-example">
        <CardFace face={{ rank: 7, suit: "clubs" }} />
      </Cue>
      <Cue x={70} at={0.5} enter="right" class="war-example">
        <CardFace face={{ rank: 13, suit: "hearts" }} />
      </Cue>
    </>
  );
  const take = (
    <>
      <Cue x={40} y={54} at={0.3} enter="left" class="war-example">
        <CardFace face={{ rank: 7, suit: "clubs" }} />
      </Cue>
      <Cue x={56} y={48} class="war-example higher">
        <CardFace face={{ rank: 13, suit: "hearts" }} />
      </Cue>
      <Cue x={82} y={24} at={0.9} enter="slam" look="points">
        +2
      </Cue>
    </>
  );
  const war = ([0, 1] as const).map((side) => {
    const y = 27 + 46 * side;
    const suit = side ? "diamonds" : "spades";
    return (
      <>
        <Cue x={17} y={y} class="war-example lesser">
          <CardFace face={{ rank: 9, suit }} />
        </Cue>
        {[0, 1, 2].map((card) => (
          <Cue
            key={card}
            x={42 + 7 * card}
            y={y}
            at={0.3 + 0.15 * card}
            enter="right"
            class={`war-example lesser war-side-${side}`}
          >
            <CardBack />
          </Cue>
        ))}
        <Cue x={82} y={y} at={1} enter="slam" class={`war-example lesser ${side ? "higher" : ""}`}>
          <CardFace face={{ rank: side ? 14 : 4, suit }} />
        </Cue>
      </>
    );
  });
  return (
    <Beats
      beats={[
        { caption: t.lay, picture: lay },
        { caption: t.take, picture: take },
        { caption: t.war, picture: war },
      ]}
    />
  );
}
