import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../../core";
import { announce, Button, Field, Heading } from "../../ui";
import { AudienceScore } from "./Audience";
import { Mascot } from "./Mascot";
import { isPlaying, type Props, packLanguage } from "./props";
import { modes, t } from "./texts";
import { Progress } from "./Waiting";

/** About us, before its first round: everybody answers prompts about themselves. */
export function Answering(props: Props): VNode {
  const { view, tv } = props;
  const prompts = view.prompts ?? [];
  const open = isPlaying(props) && !view.vetting ? prompts.find(({ answer }) => answer === null) : undefined;
  const turns = view.about?.answering ?? 1;
  const cue = view.vetting
    ? modes.truthsVetted
    : tv
      ? modes.answerOnPhone
      : isPlaying(props)
        ? modes.told
        : modes.othersAnswer;
  useEffect(() => {
    if (!open && isPlaying(props)) announce(cue);
  }, [open === undefined, cue]);
  return (
    <>
      <div class="bluff-prompt wide pop">
        <p class="bluff-tags">
          <span>{open ? modes.aboutYou : modes.aboutUs}</span>
          {open && turns > 1 && <span class="name">{modes.promptOf(prompts.length, turns)}</span>}
        </p>
        <Heading focusKey={open?.prompt ?? ""}>
          {open ? <span lang={packLanguage(view)}>{open.prompt}</span> : modes.firstTheTruth}
        </Heading>
      </div>
      {open ? (
        <TruthForm key={open.prompt} {...props} prompt={open.prompt} />
      ) : (
        <>
          <div class="bluff-cue">
            <Mascot nose={0} mood="honest" />
            <p class="display">{cue}</p>
          </div>
          <AudienceScore {...props} />
          {!view.vetting && <Progress {...props} />}
        </>
      )}
    </>
  );
}

function TruthForm({ view, table, me, act, prompt }: Props & { prompt: string }): VNode {
  const [text, setText] = useDraft("bluff.truth", `${table.id}.${me.id}.${prompt}`, "");
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const left = view.maxAnswerChars - text.length;
  const send = async (action: Parameters<typeof act>[0]): Promise<void> => {
    if (sending) return;
    setSending(true);
    await act(action, { onRefused: setError });
    setSending(false);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void send({ type: "tell", text });
  };
  const edit = (value: string): void => {
    setText(value);
    setError(null);
  };
  return (
    <form class="bluff-form stack" onSubmit={submit}>
      <Field
        label={modes.yourTruth}
        value={text}
        onChange={edit}
        error={error}
        hint={left <= 20 ? t.charactersLeft(left) : modes.truthHint}
        maxLength={view.maxAnswerChars}
        lang={packLanguage(view)}
        autocomplete="off"
        enterkeyhint="send"
      />
      <Button small icon="shuffle" class="bluff-aside" onClick={() => send({ type: "swap_prompt" })}>
        {modes.swapPrompt}
      </Button>
      <Mascot nose={0} mood="honest" />
      <div class="actions">
        <Button kind="primary" type="submit" aria-disabled={sending}>
          {t.handIn}
        </Button>
      </div>
    </form>
  );
}
