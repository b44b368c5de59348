import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useDraft } from "../../core";
import { announce, Button, Dialog, Field, useSecondsLeft } from "../../ui";
import type { Slip, View } from "../../wire/bluff";
import { answerNote } from "./AnswerNote";
import { AudienceScore } from "./Audience";
import { LieForMe } from "./LieForMe";
import { countsOf } from "./lists";
import { Mascot } from "./Mascot";
import { Prompt } from "./Prompt";
import { isAudience, isPlaying, type Props, packLanguage, questionKey } from "./props";
import { modes, t } from "./texts";
import { Latecomer, Progress } from "./Waiting";

const WARNING_SECONDS = 15;
/** Anything else counts as an empty answer. */
const SAYS_SOMETHING = /[\p{L}\p{N}\p{S}%‰#&@*§¶†‡/\\_]/u;
const LETTERS_FOR_A_FULL_NOSE = 24;

export function Writing(props: Props): VNode {
  const { view } = props;
  const dropped = view.dropped > 0 && !view.answer && (
    <p class="bluff-note notice center small">{view.about ? modes.replaced : t.dropped}</p>
  );
  if (isPlaying(props) && !view.vetting && (!view.answer || view.mayRewrite)) {
    return (
      <>
        <Prompt {...props} />
        {dropped}
        <LieForm key={view.mayRewrite} {...props} />
      </>
    );
  }
  const { done, players } = countsOf(view);
  return (
    <>
      <Prompt {...props} />
      {dropped}
      {view.answer ? (
        <Receipt view={view} slip={view.answer} />
      ) : (
        <div class="bluff-cue">
          <Mascot nose={0.2 + done / Math.max(1, players)} />
          <p class="display" aria-live="polite">
            {cue(props)}
          </p>
        </div>
      )}
      <Latecomer {...props} />
      <AudienceScore {...props} />
      {!view.vetting && <Progress {...props} />}
    </>
  );
}

function cue(props: Props): string {
  if (props.view.vetting) return t.beingVetted;
  return props.tv ? t.writeOnPhone : isAudience(props) ? t.guessSoon : t.liesBrewing;
}

function LieForm(props: Props): VNode {
  const { view, table, me, timer, act } = props;
  const [text, setText] = useDraft(
    "bluff.lie",
    `${table.id}.${questionKey(view)}.${me.id}${view.near ? ".again" : ""}`,
    "",
  );
  const [asking, setAsking] = useState(false);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const seconds = useSecondsLeft(timer);
  const hurry = !view.near && timer && seconds !== null && seconds <= Math.min(WARNING_SECONDS, timer.length / 2000);
  const left = view.maxAnswerChars - text.length;

  // The question has the focus, so that a screen reader reads it; whoever starts typing means the field.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const redirect = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
      const atRest = target instanceof Element && target.matches("h1, body");
      if (atRest && /^\S$/u.test(key) && !ctrlKey && !metaKey) form.current?.querySelector("input")?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);

  const handIn = async (): Promise<void> => {
    setAsking(false);
    setSending(true);
    await act({ type: "write", text }, { onRefused: setError });
    setSending(false);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (sending) return;
    if (SAYS_SOMETHING.test(text)) void handIn();
    else setAsking(true);
  };
  const edit = (value: string): void => {
    setText(value);
    setError(null);
  };

  return (
    <>
      <form ref={form} class="bluff-form stack" onSubmit={submit}>
        {view.near && (
          <p class="notice center small pop" role="alert">
            {t.nearWriteAgain(view.answer?.text ?? "")}
          </p>
        )}
        <Field
          label={t.yourLie}
          value={text}
          onChange={edit}
          error={error}
          hint={left <= 20 ? t.charactersLeft(left) : view.about ? modes.lieHint : t.lieHint}
          maxLength={view.maxAnswerChars}
          lang={packLanguage(view)}
          autocomplete="off"
          enterkeyhint="send"
        />
        <LieForMe {...props} />
        {hurry && (
          <p class="bluff-warning notice bad center pop" role="alert">
            {t.hurry}
          </p>
        )}
        <Mascot nose={text.length / LETTERS_FOR_A_FULL_NOSE} mood={hurry ? "caught" : "sly"} />
        <div class="actions">
          <Button kind="primary" type="submit" aria-disabled={sending}>
            {t.handIn}
          </Button>
        </div>
      </form>
      {asking && (
        <Dialog title={t.emptyTitle} onClose={() => setAsking(false)}>
          <p>{t.emptyCosts}</p>
          <Button kind="primary" onClick={() => setAsking(false)}>
            {t.keepThinking}
          </Button>
          <Button onClick={handIn}>{t.handInEmpty}</Button>
        </Dialog>
      )}
    </>
  );
}

function Receipt({ view, slip: { text, fault } }: { view: View; slip: Slip }): VNode {
  const note = answerNote(view);
  const message = note ?? (view.vetting ? t.beingVetted : t.handedIn);
  useEffect(() => announce(message), [message]);
  return (
    <div class="bluff-receipt stack center">
      <Mascot nose={note ? 0 : 1} mood={fault === "truth" || view.near ? "honest" : fault ? "caught" : "sly"} />
      {text && <p class="bluff-slip pop">{text}</p>}
      <p class={fault ? "bluff-warning notice bad" : note ? "bluff-note notice" : "display"}>{message}</p>
    </div>
  );
}
