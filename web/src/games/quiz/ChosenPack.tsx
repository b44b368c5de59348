import type { VNode } from "preact";
import { isBuiltIn } from "../../packs/rounds";
import { usePack } from "../../packs/usePack";
import type { LobbyProps } from "../../room";
import { Button } from "../../ui";
import type { Options } from "../../wire/quiz";
import { t } from "./texts";

/** Tells the host what Start would ask, and where their own questions go. */
export function ChosenPack({ options, showOptions }: LobbyProps<Options>): VNode | null {
  return showOptions ? <Line key={options.pack} {...options} onChange={showOptions} /> : null;
}

function Line({ pack, rounds, onChange }: Options & { onChange: () => void }): VNode {
  const chosen = usePack(pack);
  return (
    <div class="row quiz-pack">
      <p class="small grow">
        <b class="name">{chosen?.name}</b>
        {chosen && t.asks(Math.min(rounds, chosen.size), chosen.size)}
      </p>
      <Button small icon="book" onClick={onChange}>
        {isBuiltIn(pack) ? t.ownQuestions : t.otherQuestions}
      </Button>
    </div>
  );
}
