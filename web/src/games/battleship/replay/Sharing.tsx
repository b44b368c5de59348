import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, useLink } from "../../../core";
import { Button, copy, Failure, Field, Toggle, useTask } from "../../../ui";
import type { ReplayLink } from "../../../wire/scores";
import { replayPath, type SeaReplay } from "./load";
import { errors, t } from "./texts";

function Link({ route }: { route: string }): VNode | null {
  const { link } = useLink(route);
  if (!link) return null;
  return (
    <>
      <Field label={t.link} value={link} readOnly onChange={() => {}} />
      <Button small icon="copy" onClick={() => copy(link)}>
        {t.copy}
      </Button>
    </>
  );
}

/** Makes the viewer's link to a replay, and takes it back. */
export function Sharing({ replay }: { replay: SeaReplay }): VNode {
  const [link, setLink] = useState(replay.link);
  const task = useTask(errors);
  const share = async (on: boolean): Promise<void> => {
    const made = await api<ReplayLink | undefined>(on ? "POST" : "DELETE", `${replayPath(replay.id)}/link`);
    setLink(made?.link ?? null);
  };
  return (
    <div class="stack card">
      <Toggle label={t.share} hint={t.shareHint} value={Boolean(link)} onChange={(on) => task.run(() => share(on))} />
      {link && <Link route={`/replay/${encodeURIComponent(replay.id)}/${link}`} />}
      <Failure text={task.error} />
    </div>
  );
}
