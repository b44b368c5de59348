import type { Options as Battleship } from "../../wire/battleship";
import type { Options } from "../../wire/tournament";
import type { Options as War } from "../../wire/war";

/** Settings under which a match takes about five minutes. They name all that the games' forms show. */
export const FIVE_MINUTES: Record<Options["game"], Options["options"]> = {
  war: { rounds: 50 } satisfies Partial<War>,
  battleship: {
    mode: "duel",
    size: 10,
    salvo: "fixed",
    salvoSize: 5,
    silentSinking: false,
    movingShips: false,
    moveEvery: 5,
    deformedShips: false,
  } satisfies Partial<Battleship>,
};
