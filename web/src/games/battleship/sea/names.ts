import { texts } from "../../../i18n";
import type { ShipKind } from "../../../wire/battleship";
import type { Mark } from "./cells";

export const shipNames = texts<Record<ShipKind, string>>({
  en: {
    carrier: "Carrier",
    battleship: "Battleship",
    destroyer: "Destroyer",
    submarine: "Submarine",
    patrol_boat: "Patrol boat",
  },
  de: {
    carrier: "Flugzeugträger",
    battleship: "Schlachtschiff",
    destroyer: "Zerstörer",
    submarine: "U-Boot",
    patrol_boat: "Schnellboot",
  },
  nl: {
    carrier: "Vliegdekschip",
    battleship: "Slagschip",
    destroyer: "Torpedojager",
    submarine: "Onderzeeër",
    patrol_boat: "Patrouilleboot",
  },
});

export const markNames = texts<Record<Exclude<Mark, "untouched">, string>>({
  en: { miss: "miss", stale: "old miss", hit: "hit", sunk: "sunk" },
  de: { miss: "Wasser", stale: "alter Fehlschuss", hit: "Treffer", sunk: "versenkt" },
  nl: { miss: "mis", stale: "oude misser", hit: "raak", sunk: "gezonken" },
});
