import { texts } from "../../i18n";
import type en from "../../locales/en/tournament";

export const { t, opening, refusals } = texts<typeof en>((tag) => import(`../../locales/${tag}/tournament.ts`));
