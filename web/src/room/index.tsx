import "./room.css";
import "./lobby.css";
import "./tv.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DeadEnd, explain, hasCode, type Identity, Page, type PagesProps, useIdentities } from "../app";
import { actAs } from "../app/identities";
import { Waiting } from "../app/lazy";
import { occupant, occupy } from "../app/visits";
import { Button, Crowd, Spinner, useCell } from "../ui";
import { Connection } from "./connection";
import { Inside } from "./Inside";
import { Join, JoinAsTv } from "./Join";
import { t } from "./texts";

/** `#CODE` and `#/tv/CODE`. */
export function Pages({ path }: PagesProps): VNode {
  const code = path[path.length - 1]?.toUpperCase() ?? "";
  return <Door key={`${path.length}${code}`} code={code} asTv={path.length > 1} />;
}

function Door({ code, asTv }: { code: string; asTv: boolean }): VNode {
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
  if (status === "member") return <Inside connection={connection} received={received} link={link} me={me} />;
  if (status === "knocking") {
    return (
      <Page title={t.knocking} art={<Crowd avatars={[3, 0, 2]} />}>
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
