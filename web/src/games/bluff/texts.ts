import { texts } from "../../i18n";
import type en from "../../locales/en/bluff";

export const { opening, t, told, modes, refusals } = texts<typeof en>((tag) => import(`../../locales/${tag}/bluff.ts`));
