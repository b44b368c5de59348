import type { VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import { Avatar, classes, Icon } from "../../ui";
import { Letter, paint } from "./parts";
import { opening as t } from "./texts";

const RIGHT = 1;

function Option({ index, right }: { index: number; right?: boolean }): VNode {
  return (
    <span class={classes("quiz-option", right && "right")} style={paint(index)}>
      <Letter index={index}>{right ? <Icon name="check" /> : undefined}</Letter>
      {t.answers[index]}
    </span>
  );
}

export function Opening(): VNode {
  const read = (
    <>
      <Cue y={34} enter="slam" class="quiz-example">
        {t.question}
      </Cue>
      {[1, 2, 0, 5].map((avatar, index) => (
        <Cue key={avatar} x={20 + 20 * index} y={76} at={0.5 + 0.15 * index}>
          <Avatar of={{ avatar }} />
        </Cue>
      ))}
    </>
  );
  const answer = (
    <>
      {t.answers.map((text, index) => (
        <Cue key={text} y={22 + 28 * index} at={0.15 * index} enter="left">
          <Option index={index} />
        </Cue>
      ))}
      <Cue x={84} at={0.9} enter="slam">
        <Avatar of={{ avatar: 0 }} />
      </Cue>
    </>
  );
  const score = (
    <>
      <Cue y={26} enter="slam">
        <Option index={RIGHT} right />
      </Cue>
      <Cue x={38} y={68} at={0.4} enter="left">
        <Avatar of={{ avatar: 0 }} size="4em" />
      </Cue>
      <Cue x={64} y={68} at={0.8} enter="slam" look="points">
        <Icon name="trophy" />
      </Cue>
    </>
  );
  return (
    <Beats
      beats={[
        { caption: t.read, picture: read },
        { caption: t.answer, picture: answer },
        { caption: t.score, picture: score },
      ]}
    />
  );
}
