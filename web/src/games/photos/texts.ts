import { texts } from "../../i18n";
import type en from "../../locales/en/photos";

export const { opening, t, album, event, uploadErrors, refusals } = texts<typeof en>(
  (tag) => import(`../../locales/${tag}/photos.ts`),
);
