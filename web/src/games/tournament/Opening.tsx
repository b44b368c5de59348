import type { VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import { Avatar, Icon } from "../../ui";
import { opening as t } from "./texts";

function Someone({ avatar }: { avatar: number }): VNode {
  return <Avatar of={{ avatar }} />;
}

export function Opening(): VNode {
  const pairs = [0, 1].map((row) => (
    <>
      <Cue x={26} y={28 + 44 * row} at={0.4 * row} enter="left" class="cup-example">
        <Someone avatar={2 * row} />
      </Cue>
      <Cue y={28 + 44 * row} at={0.3 + 0.4 * row} class="cup-example">
        <Icon name="close" />
      </Cue>
      <Cue x={74} y={28 + 44 * row} at={0.4 * row} enter="right" class="cup-example">
        <Someone avatar={2 * row + 1} />
      </Cue>
    </>
  ));
  const tip = (
    <>
      <Cue y={22} class="cup-example">
        <Icon name="eye" />
      </Cue>
      <Cue x={28} y={62} class="cup-example">
        <Someone avatar={0} />
      </Cue>
      <Cue x={72} y={62} class="cup-example">
        <Someone avatar={3} />
      </Cue>
      <Cue x={84} y={44} at={0.8} enter="slam" look="points">
        <Icon name="check" />
      </Cue>
    </>
  );
  const win = (
    <>
      <Cue y={66} class="cup-example">
        <Someone avatar={3} />
      </Cue>
      <Cue y={28} at={0.6} enter="slam" class="cup-example">
        <Icon name="trophy" />
      </Cue>
    </>
  );
  return (
    <Beats
      beats={[
        { caption: t.pairs, picture: pairs },
        { caption: t.tip, picture: tip },
        { caption: t.win, picture: win },
      ]}
    />
  );
}
