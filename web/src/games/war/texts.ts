import { texts } from "../../i18n";
import type en from "../../locales/en/war";

export const { opening, t, setup, cardNames, refusals } = texts<typeof en>(
  (tag) => import(`../../locales/${tag}/war.ts`),
);
