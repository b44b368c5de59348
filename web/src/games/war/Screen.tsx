import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { common } from "../../i18n";
import { Button, Dialog, toast } from "../../ui";
import type { Pace } from "../../wire/war";
import { EndDialog, Notices } from "./quitting";
import { SaveDialog } from "./SaveDialog";
import { isYou, localSides, type Play, useSharedScreen } from "./sides";
import { Table } from "./Table";
import { t } from "./texts";

const PACES: Pace[] = ["slow", "normal", "fast", "instant"];

/** The second of two quick taps is no fault. */
function unlessLate(text: string, code: string): void {
  if (!["not_your_turn", "stale_step", "no_game"].includes(code)) toast(text, "bad");
}

export function Screen(play: Play): VNode {
  const { view, table, player, act } = play;
  const [open, setOpen] = useState<"auto" | "save" | "end" | null>(null);
  const close = (): void => setOpen(null);
  useSharedScreen(play);
  const local = localSides(play);
  if (local.length === 0) return <Table {...play} />;

  const pace = local.map(({ side }) => view.players[side].pace).find(Boolean);
  const due = table.paused ? undefined : local.find(({ side }) => side === view.turn);
  const lay = due && ((): void => void act({ type: "lay" }, { as: due.as, onRefused: unlessLate }));
  const automate = (pace: Pace | null): void => {
    close();
    for (const { as } of local) void act({ type: "auto", pace }, { as, anyStep: true, onRefused: unlessLate });
  };
  const { name } = player(view.turn ?? 0);
  const verb = view.phase === "war" ? t.layFour : t.lay;
  let label = isYou(play, view.turn) ? verb : `${name}: ${verb}`;
  if (!local.some(({ side }) => side === view.turn)) label = t.waitFor(name);

  return (
    <>
      <Table {...play} onLay={pace ? undefined : lay} />
      <div class="actions war-actions">
        <Notices {...play} />
        <div class="war-tools">
          <Button small icon="play" disabled={table.paused} onClick={() => setOpen("auto")}>
            {t.auto}
          </Button>
          {table.savable && (
            <Button small icon="download" onClick={() => setOpen("save")}>
              {common.save}
            </Button>
          )}
          <Button small icon="close" disabled={table.awaitsPlayers} onClick={() => setOpen("end")}>
            {t.end}
          </Button>
        </div>
        {/* One button throughout, and never `disabled`, so that the keyboard's focus stays on it. */}
        <Button
          kind="primary"
          icon={pace ? "pause" : undefined}
          aria-disabled={!pace && !lay}
          onClick={pace ? () => automate(null) : lay}
        >
          <span class="name">{pace ? t.stopAuto : label}</span>
        </Button>
      </div>
      {open === "auto" && (
        <Dialog title={t.autoPlay} onClose={close}>
          <p>{view.options.opponent === "friend" ? t.autoOwnHint : t.autoHint}</p>
          {PACES.map((choice) => (
            <Button
              key={choice}
              icon={choice === pace ? "check" : undefined}
              aria-pressed={choice === pace}
              onClick={() => automate(choice)}
            >
              {t[choice]}
            </Button>
          ))}
        </Dialog>
      )}
      {open === "save" && <SaveDialog {...play} onClose={close} />}
      {open === "end" && <EndDialog {...play} onClose={close} />}
    </>
  );
}
