import type { VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import { Avatar, Icon } from "../../ui";
import { Mascot } from "./Mascot";
import { opening as t } from "./texts";

export function Opening(): VNode {
  const write = (
    <>
      <Cue y={24} class="bluff-example">
        {t.question}
      </Cue>
      <Cue x={24} y={72} at={0.3} enter="left">
        <Mascot nose={0.8} />
      </Cue>
      <Cue x={70} y={68} at={0.8} enter="slam" look="slip">
        {t.lie}
      </Cue>
    </>
  );
  const find = (
    <>
      <Cue x={42} y={22} enter="left" look="slip">
        {t.lie}
      </Cue>
      <Cue x={42} y={50} at={0.15} enter="right" look="slip">
        {t.truth}
      </Cue>
      <Cue x={42} y={78} at={0.3} enter="left" look="slip">
        {t.otherLie}
      </Cue>
      <Cue x={42} y={50} at={0.9} look="slip" class="bluff-true">
        <Icon name="check" /> {t.truth}
      </Cue>
      <Cue x={85} y={50} at={1.1} enter="slam" look="points">
        +3
      </Cue>
    </>
  );
  const fool = (
    <>
      <Cue y={20} look="slip">
        {t.lie}
      </Cue>
      {[1, 2, 5].map((avatar, index) => (
        <>
          <Cue x={25 + 25 * index} y={50} at={0.2 + 0.3 * index} enter="right">
            <Avatar of={{ avatar }} />
          </Cue>
          <Cue x={25 + 25 * index} y={79} at={0.4 + 0.3 * index} enter="slam" look="points">
            +1
          </Cue>
        </>
      ))}
    </>
  );
  return (
    <Beats
      beats={[
        { caption: t.write, picture: write },
        { caption: t.find, picture: find },
        { caption: t.fool, picture: fool },
      ]}
    />
  );
}
