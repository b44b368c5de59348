import { texts } from "../i18n";
import type enRatings from "../locales/en/ratings";
import type en from "../locales/en/scores";

export const { t } = texts<typeof en>((tag) => import(`../locales/${tag}/scores.ts`));
export const { ratings } = texts<typeof enRatings>((tag) => import(`../locales/${tag}/ratings.ts`));
