import { texts } from "../../i18n";
import type en from "../../locales/en/quiz";

export const { opening, t, refusals } = texts<typeof en>((tag) => import(`../../locales/${tag}/quiz.ts`));
