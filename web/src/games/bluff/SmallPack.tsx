import type { VNode } from "preact";
import { usePack } from "../../packs/usePack";
import type { LobbyProps } from "../../room";
import type { Options } from "../../wire/bluff";
import { t } from "./texts";

/** Warns the host that questions will repeat. */
export function SmallPack({ options, room, tv }: LobbyProps<Options>): VNode | null {
  return room.you.host && !tv ? <Warning key={options.pack} pack={options.pack} rounds={options.rounds} /> : null;
}

function Warning({ pack, rounds }: Pick<Options, "pack" | "rounds">): VNode | null {
  const size = usePack(pack)?.size;
  if (!size || size >= rounds) return null;
  return (
    <p class="notice center small" role="status">
      {t.smallPack(size, rounds)}
    </p>
  );
}
