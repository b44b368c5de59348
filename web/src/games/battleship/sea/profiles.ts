import type { ShipKind } from "../../../wire/battleship";

/** Each ship from the side, bow to the right: 20 long for each of its cells, with the waterline at 0. */
export const PROFILES: Record<ShipKind, { length: number; outline: string }> = {
  carrier: {
    length: 100,
    outline: "M8 4L4-7H0v-3h14l-2-5 4 3h9l2 2h6l-2-5 4 3h9l2 2h10v-9h4v-5h3v-9h1v9h5v5h4v9h25v3h-5L87 4z",
  },
  battleship: {
    length: 80,
    outline: "M4 4L0-6h12v-2l-9-3v-1l10 2h8v4h4v-7h4v-9h6v9h3v-8h3v-11h1v11h4v7h4v8h4v-5h7l11-4v1l-10 5v3l18-2L72 4z",
  },
  destroyer: {
    length: 60,
    outline: "M3 4L0-5h12v-4h5l-1-8h5l2 8h5v-6h3v-11h1v11h6l3 9h3v-3h4l7-3v1l-6 3v2l11-2L52 4z",
  },
  submarine: { length: 60, outline: "M0-7l7 4q8-3 22-3l2-9h3v-7h4v1h-3v6h6l1 9q18 0 18 6t-18 5H20Q10 5 7 2L0 5z" },
  patrol_boat: { length: 40, outline: "M2 3L0-4h9v-5h5v-9h1v9h7l4 4 14-2L32 3z" },
};
