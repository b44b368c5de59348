import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, classes, Dialog, IconButton, toast, useTapGuard } from "../../ui";
import type { MemberView } from "../../wire/room";
import type { RoomProps } from "../contract";
import { NameSearch } from "../hall/NameSearch";
import { hall } from "../hall/texts";
import { t } from "../texts";

/** More than this many are counted, and listed in a dialog. */
const ONE_BY_ONE = 5;

function approve({ send }: RoomProps, { id, name }: MemberView): Promise<boolean> {
  return send(
    { type: "approve", player: id },
    { onRefused: (text, code) => toast(code === "not_away" ? t.stillConnected(name) : text, "bad") },
  );
}

/** Nobody is given another's place along with a crowd. */
function newcomers({ room }: RoomProps): MemberView[] {
  return room.knocking.filter(({ claims }) => !claims);
}

function approveAll({ send }: RoomProps): Promise<boolean> {
  return send({ type: "approve_all" });
}

/** The host's banner for those who wait to come in, or to get their place back on a new device. */
export function Knocking(props: RoomProps): VNode | null {
  const { knocking } = props.room;
  const [listed, setListed] = useState(false);
  const [first] = knocking;
  const many = knocking.length > ONE_BY_ONE;
  // One newcomer's button takes the place of another's.
  useTapGuard(!listed && (many || first?.id));
  if (!first && listed) setListed(false);
  if (!first) return null;
  return (
    // Or a screen reader would count along with every arrival.
    <div aria-live={many || listed ? "off" : undefined}>
      {many ? (
        <p class="banner rise">
          <b class="grow">{hall.knockers(knocking.length)}</b>
          <Button small onClick={() => setListed(true)}>
            {hall.whoKnocks}
          </Button>
          <Button small onClick={() => approveAll(props)}>
            {hall.letAllIn}
          </Button>
        </p>
      ) : (
        <First {...props} first={first} />
      )}
      {listed && <Knockers {...props} onClose={() => setListed(false)} />}
    </div>
  );
}

function First({ first, ...props }: RoomProps & { first: MemberView }): VNode {
  const knock = first.role === "tv" ? t.tvKnocks : t.knocks(first.name);
  const count = newcomers(props).length;
  return (
    <p class={classes("banner rise", first.claims && "claim")}>
      <b class="grow">{first.claims ? t.claims(first.name) : knock}</b>
      <Button small onClick={() => approve(props, first)}>
        {first.claims ? t.giveBack : t.letIn}
      </Button>
      <IconButton icon="close" label={t.turnAway} onClick={() => props.send({ type: "kick", player: first.id })} />
      {count > 1 && (
        <Button small onClick={() => approveAll(props)}>
          {t.letAllIn(count)}
        </Button>
      )}
    </p>
  );
}

function Knockers({ onClose, ...props }: RoomProps & { onClose: () => void }): VNode {
  const row = (knocker: MemberView): VNode => (
    <li key={knocker.id} class="row">
      <span class="grow">
        <span class="name">{knocker.name}</span>
        {knocker.claims && <span class="hint">{t.claims(knocker.name)}</span>}
        {knocker.role === "tv" && <span class="hint">{t.tvKnocks}</span>}
      </span>
      <IconButton
        icon="close"
        label={hall.turnAway(knocker.name)}
        onClick={() => props.send({ type: "kick", player: knocker.id })}
      />
      <IconButton icon="check" label={hall.letIn(knocker.name)} onClick={() => approve(props, knocker)} />
    </li>
  );
  return (
    <Dialog title={hall.whoKnocks} onClose={onClose}>
      <NameSearch among={props.room.knocking}>{(shown) => <ul class="stack knockers">{shown.map(row)}</ul>}</NameSearch>
      <div class="actions">
        <Button kind="primary" onClick={() => approveAll(props)}>
          {hall.letAllIn}
        </Button>
      </div>
    </Dialog>
  );
}
