import { texts } from "../../i18n";
import type en from "../../locales/en/duels";

export const { days, rematch, challenge } = texts<typeof en>((tag) => import(`../../locales/${tag}/duels.ts`));
