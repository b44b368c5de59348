import { texts } from "../../i18n";
import type en from "../../locales/en/battleship";

export const {
  opening,
  lobby,
  placing,
  battle,
  race,
  statusNames,
  modeNames,
  levelNames,
  salvoNames,
  shipNames,
  markNames,
  refusals,
} = texts<typeof en>((tag) => import(`../../locales/${tag}/battleship.ts`));
