// What a host can do about the members' names.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language } from "../../i18n";
import { Button, confirm, Field, Toggle } from "../../ui";
import type { MemberView } from "../../wire/room";
import type { RoomProps } from "../contract";
import { people } from "../scene";
import { names as t } from "../texts";

export function Rename({ send, member, onDone }: RoomProps & { member: MemberView; onDone: () => void }): VNode {
  const [name, setName] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    setError(null);
    if (name !== null && (await send({ type: "rename", player: member.id, name }, { onRefused: setError }))) onDone();
  };
  if (name === null) {
    return (
      <Button icon="edit" onClick={() => setName(member.name)}>
        {t.rename}
      </Button>
    );
  }
  return (
    <form class="stack menu-part" ref={focusField} onSubmit={save}>
      <Field label={t.newName} hint={t.renameHint} autocomplete="off" value={name} onChange={setName} error={error} />
      <Button kind="primary" type="submit">
        {t.rename}
      </Button>
    </form>
  );
}

function focusField(form: HTMLFormElement | null): void {
  form?.querySelector("input")?.focus();
}

/** Asks first if that would rename somebody. */
export async function setMadeUpNames({ room, send }: RoomProps, on: boolean): Promise<void> {
  const renames = on && people(room).some(({ id, role }) => role === "player" && id !== room.you.id);
  if (renames && !(await confirm({ title: t.madeUpAsk, text: t.madeUpRenames, action: t.makeUp }))) return;
  await send({ type: "nicknames", lang: on ? language.get() : null });
}

export function MadeUpNames(props: RoomProps): VNode {
  const on = Boolean(props.room.settings.nicknames);
  return <Toggle label={t.madeUp} hint={t.madeUpHint} value={on} onChange={(wish) => setMadeUpNames(props, wish)} />;
}
