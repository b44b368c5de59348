import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../core";
import { Button, Dialog, Failure, Spinner } from "../../ui";
import type { FinaleView, RoomView } from "../../wire/room";
import { drawPicture } from "./picture";
import { finale as t } from "./texts";
import { verdict } from "./words";

interface Props {
  room: RoomView;
  finale: FinaleView;
  onClose: () => void;
}

/** Shown as an image, because an iPhone puts a download among its files and only a held image among its photos. */
export function PictureDialog({ room, finale, onClose }: Props): VNode {
  const [picture, setPicture] = useState<{ file: Blob; url: string } | "failed" | null>(null);
  const drawn = picture === "failed" ? null : picture;
  useEffect(() => {
    drawPicture(room, finale).then(
      (file) => setPicture({ file, url: URL.createObjectURL(file) }),
      () => setPicture("failed"),
    );
  }, []);
  useEffect(() => () => void (drawn && URL.revokeObjectURL(drawn.url)), [drawn]);
  return (
    <Dialog title={t.picture} onClose={onClose}>
      {!picture && <Spinner />}
      <Failure text={picture === "failed" ? t.pictureFailed : null} />
      {drawn && (
        <>
          <img class="night-picture" src={drawn.url} alt={verdict(room)} />
          <p class="hint">{t.saveHint}</p>
          <div class="actions">
            <Button kind="primary" icon="download" onClick={() => saveFile(drawn.file, `Parlour ${room.code}.png`)}>
              {t.save}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
