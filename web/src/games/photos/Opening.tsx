import type { ComponentProps, VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import { Avatar, Icon } from "../../ui";
import { Slide } from "./Slide";
import { opening as t } from "./texts";

const GUESTS = [1, 2, 5];

function Picture(props: ComponentProps<typeof Slide>): VNode {
  return (
    <svg class="photo-slide" viewBox="0 0 100 100" aria-hidden="true">
      <Slide {...props} />
    </svg>
  );
}

export function Opening(): VNode {
  const show = (
    <>
      <Cue x={22} enter="right">
        <Picture scene="peaks" />
      </Cue>
      <Cue x={78} at={0.2} enter="right">
        <Picture scene="city" />
      </Cue>
      <Cue at={0.7} enter="slam" class="large">
        <Picture scene="coast" />
      </Cue>
    </>
  );
  const guess = (
    <>
      <Cue y={33}>
        <Picture scene="coast" />
      </Cue>
      <Cue x={70} y={46} at={0.2} look="points">
        ?
      </Cue>
      {GUESTS.map((avatar, index) => (
        <Cue key={avatar} x={28 + 22 * index} y={78} at={0.3 + 0.15 * index}>
          <Avatar of={{ avatar }} />
        </Cue>
      ))}
      <Cue x={56} y={87} at={1.1} enter="slam" class="badge">
        <Icon name="check" />
      </Cue>
    </>
  );
  const score = (
    <>
      <Cue x={38} class="large">
        <Picture scene="coast" />
      </Cue>
      <Cue x={66} y={74} at={0.4} enter="slam">
        <Avatar of={{ avatar: 2 }} size="4em" />
      </Cue>
      <Cue x={84} y={28} at={0.9} enter="slam" look="points">
        +1
      </Cue>
    </>
  );
  return (
    <Beats
      beats={[
        { caption: t.show, picture: show },
        { caption: t.guess, picture: guess },
        { caption: t.score, picture: score },
      ]}
    />
  );
}
