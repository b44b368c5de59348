import { texts } from "../../i18n";
import type en from "../../locales/en/lobby";

export const { presets, more } = texts<typeof en>((tag) => import(`../../locales/${tag}/lobby.ts`));
