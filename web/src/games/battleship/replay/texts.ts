import { texts } from "../../../i18n";
import type en from "../../../locales/en/replay";

export const { t, errors } = texts<typeof en>((tag) => import(`../../../locales/${tag}/replay.ts`));
