import { texts } from "../i18n";
import type en from "../locales/en/room";

export const { t, opening, joinHelp, names, sheets, show } = texts<typeof en>(
  (tag) => import(`../locales/${tag}/room.ts`),
);
