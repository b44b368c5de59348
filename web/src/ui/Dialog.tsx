import { type ComponentChildren, createPortal, type VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Cell, useCell } from "../core";
import { common } from "../i18n";
import { Button, IconButton } from "./Button";
import { classes } from "./classes";
import { Messages, openDialogs } from "./messages";
import { guardTaps } from "./tapGuard";

/** iOS has `<dialog>` from 15.4 on. Before, it is an element like any other, laid over a backdrop of our own. */
const NATIVE = "showModal" in document.createElement("dialog");

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog(props: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    if (NATIVE) dialog?.showModal();
    else {
      dialog?.setAttribute("open", "");
      dialog?.querySelector("button")?.focus();
    }
    dialog?.querySelector<HTMLElement>("form input.input")?.focus();
    openDialogs.set([...openDialogs.get(), id]);
    guardTaps();
    return () => {
      openDialogs.set(openDialogs.get().filter((open) => open !== id));
      if (NATIVE) dialog?.close();
      guardTaps();
    };
  }, []);
  const box = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={element}
      class={classes("dialog", props.class)}
      aria-labelledby={id}
      {...(!NATIVE && { role: "dialog", "aria-modal": true })}
      onCancel={(event) => event.target === element.current && props.onClose()}
      onClick={(event) => event.target === element.current && props.onClose()}
    >
      <div class="stack">
        <div class="row dialog-title">
          <h2 id={id} class="grow">
            {props.title}
          </h2>
          <IconButton kind="quiet" icon="close" label={common.close} onClick={props.onClose} />
        </div>
        {props.children}
      </div>
      <Messages within={id} />
    </dialog>
  );
  return NATIVE ? box : createPortal(<div class="dialog-backdrop">{box}</div>, document.body);
}

interface Question {
  title: string;
  text?: string;
  /** Names what it does: "Resign", not "Yes". */
  action: string;
  danger?: boolean;
}

const asked = new Cell<(Question & { answer: (yes: boolean) => void }) | null>(null);

export function confirm(question: Question): Promise<boolean> {
  asked.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.set(null);
      resolve(yes);
    };
    asked.set({ ...question, answer });
  });
}

export function Confirmation(): VNode | null {
  const question = useCell(asked);
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      {question.text && <p>{question.text}</p>}
      <Button kind={question.danger ? "danger" : "primary"} onClick={() => question.answer(true)}>
        {question.action}
      </Button>
      <Button onClick={() => question.answer(false)}>{common.cancel}</Button>
    </Dialog>
  );
}
