import { texts } from "../../i18n";
import type en from "../../locales/en/night";

export const { feats, merits, finale, vote } = texts<typeof en>((tag) => import(`../../locales/${tag}/night.ts`));
