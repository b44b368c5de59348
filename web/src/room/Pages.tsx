import "./frame/frame.css";
import "./lobby/lobby.css";
import "./lobby/host.css";
import "./tv/frame.css";
import "./tv/tv.css";
import "./hall/hall.css";
import "./teams/teams.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { actAs, hasCode, type Identity, type PagesProps, useCell, useIdentities } from "../core";
import { explain, withTexts } from "../i18n";
import { AvatarGroup, Button, DeadEnd, Page, Spinner, useModule, Waiting } from "../ui";
import { Connection } from "./connection/connection";
import { Join, JoinAsTv } from "./entry/Join";
import { NoSuchRoom } from "./entry/NoSuchRoom";
import { occupant, occupy } from "./entry/visits";
import { t } from "./texts";
import { takeRemote } from "./tv/remote";
import { TvStart } from "./tv/TvStart";

/** `#CODE`, `#/tv/CODE` and `#/tv`. */
export function Pages({ path }: PagesProps): VNode {
  if (path[0]?.toLowerCase() === "tv") takeRemote();
  if (path.join().toLowerCase() === "tv") return <TvStart />;
  const code = path[path.length - 1]?.toUpperCase() ?? "";
  return <JoinOrConnect key={`${path.length}${code}`} code={code} asTv={path.length > 1} />;
}

function JoinOrConnect({ code, asTv }: { code: string; asTv: boolean }): VNode {
  useIdentities();
  const [entries, setEntries] = useState(0);
  const slot = asTv ? `tv.${code}` : code;
  const me = occupant(slot);
  const enter = (identity: Identity): void => {
    occupy(slot, identity);
    setEntries(entries + 1);
  };
  if (me) return <Connected key={`${me.id}${entries}`} code={code} me={me} onEnter={enter} />;
  return asTv ? <JoinAsTv code={code} onEnter={enter} /> : <Join code={code} onEnter={enter} />;
}

function Connected({ code, me, onEnter }: { code: string; me: Identity; onEnter: (who: Identity) => void }): VNode {
  const connection = useMemo(() => new Connection(code, me.token), [code, me.token]);
  useEffect(() => () => connection.close(), [connection]);
  useLayoutEffect(() => actAs(me), []);
  const received = useCell(connection.received);
  const link = useCell(connection.link);
  const failure = useCell(connection.failure);
  // The join page is a first load, and needs none of the room's screens.
  const screens = useModule(() => withTexts(import("./Room")), null);

  if (hasCode(failure, "room_not_found")) return me.tv ? <TvStart wrong={code} /> : <NoSuchRoom code={code} />;
  if (failure && !hasCode(failure, "unauthorized")) return <DeadEnd title={explain(failure)} />;
  if (!received && link !== "offline") return <Waiting of={{ reload() {} }} />;
  if (!received) {
    return (
      <Page title={t.offline}>
        <Spinner />
      </Page>
    );
  }
  const { status } = received.room.you;
  if (status === "member" || status === "audience") {
    if (!screens.value) return <Waiting of={screens} />;
    return <screens.value.Room connection={connection} received={received} link={link} me={me} />;
  }
  if (status === "knocking") {
    return (
      <Page title={t.knocking} art={<AvatarGroup avatars={[3, 0, 2]} />}>
        <p class="center">{t.knockingHint}</p>
        <div>
          <Spinner />
        </div>
        <div class="actions">
          <Button onClick={() => connection.send({ type: "leave" })}>{t.stopKnocking}</Button>
        </div>
      </Page>
    );
  }
  return <Join code={code} known={received.room} onEnter={onEnter} />;
}
