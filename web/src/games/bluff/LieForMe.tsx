import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../../ui";
import { type Props, packLanguage } from "./props";
import { modes, t } from "./texts";

/** Two of the pack's decoys, for a player who cannot think of a lie. */
export function LieForMe({ view, act }: Props): VNode | null {
  const [open, setOpen] = useState(false);
  if (!view.lieForMe) return null;
  const ask = async (): Promise<void> => setOpen(view.suggestions !== undefined || (await act({ type: "lie_for_me" })));
  const take = (index: number): void => {
    setOpen(false);
    void act({ type: "take_lie", index });
  };
  return (
    <>
      <Button small icon="help" class="bluff-aside" onClick={ask}>
        {modes.lieForMe}
      </Button>
      {open && (
        <Dialog title={modes.lieForMe} onClose={() => setOpen(false)}>
          <p>{modes.takeOne}</p>
          {view.suggestions?.map((lie, index) => (
            <Button key={lie} kind="primary" onClick={() => take(index)}>
              <bdi lang={packLanguage(view)}>{lie}</bdi>
            </Button>
          ))}
          <Button kind="quiet" onClick={() => setOpen(false)}>
            {t.keepThinking}
          </Button>
        </Dialog>
      )}
    </>
  );
}
