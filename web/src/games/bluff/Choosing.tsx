import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classes, Icon } from "../../ui";
import { AnswerNote } from "./AnswerNote";
import { Hide } from "./Hide";
import { Mascot } from "./Mascot";
import { Prompt } from "./Prompt";
import { isAudience, isPlaying, isSubject, type Props } from "./props";
import { t } from "./texts";
import { Latecomer, Progress } from "./Waiting";
import { Wording } from "./Wording";

const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const SHORT_LIST = 8;

/** Arrows only move the focus: with radio buttons, the last player's first arrow would end the round. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
  const step = ARROWS[event.key];
  const buttons = [...(event.currentTarget.closest("ul")?.querySelectorAll("button") ?? [])];
  if (!step) return;
  event.preventDefault();
  buttons[(buttons.indexOf(event.currentTarget) + step + buttons.length) % buttons.length]?.focus();
}

export function Choosing(props: Props): VNode {
  const { view, act } = props;
  const [tapped, setTapped] = useState<string | null>(null);
  const pick = tapped ?? view.pick;
  const playing = isPlaying(props) || isAudience(props);
  const choose = async (option: string): Promise<void> => {
    setTapped(option);
    await act({ type: "choose", option });
    setTapped((latest) => (latest === option ? null : latest));
  };
  if (view.options.length === 0) return <QuestionOnly {...props} />;
  return (
    <>
      <Prompt {...props} small />
      <AnswerNote view={view} />
      <Latecomer {...props} />
      <h2 class="bluff-task" aria-live="polite">
        {view.pick ? t.picked : isSubject(props) ? t.othersChoose : t.findTruth}
      </h2>
      <ul class={classes("bluff-options", view.options.length > SHORT_LIST && "long", pick && "decided")}>
        {view.options.map(({ id }, index) => (
          <li key={id} class="pop" style={{ "--i": Math.min(index, 12) }}>
            {playing ? (
              <button
                type="button"
                class="bluff-option"
                aria-pressed={id === pick}
                onClick={() => choose(id)}
                onKeyDown={moveFocus}
              >
                {id === pick && <Icon name="check" />}
                <Wording view={view} option={id} />
              </button>
            ) : (
              <span class="bluff-option">
                <Wording view={view} option={id} />
              </span>
            )}
          </li>
        ))}
      </ul>
      <Hide {...props} />
      <Progress {...props} />
    </>
  );
}

/** With short ballots, a screen that has none of its own. */
function QuestionOnly(props: Props): VNode {
  return (
    <>
      <Prompt {...props} />
      <div class="bluff-cue">
        <Mascot nose={1} />
        <p class="display">{props.tv ? t.chooseOnPhone : t.othersChoose}</p>
      </div>
      <Latecomer {...props} />
      <Progress {...props} />
    </>
  );
}
