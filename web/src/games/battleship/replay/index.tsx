import type { VNode } from "preact";
import type { PagesProps } from "../../../core";
import { useAccent } from "../../../room";
import { Page } from "../../../ui";
import { useStoredReplay } from "./load";
import { ReplayView } from "./ReplayView";
import { t } from "./texts";

/** `#/replay/<id>`, and with a link `#/replay/<id>/<link>`. */
export function Pages({ path: [id = "", link] }: PagesProps): VNode {
  useAccent("battleship");
  const loaded = useStoredReplay(id, link);
  return (
    <Page title={t.title} back={link ? "#/" : "#/scores/me"} wide>
      <ReplayView of={loaded} />
    </Page>
  );
}
