import { texts } from "../../../i18n";
import type { Level, Mode, Salvo } from "../../../wire/battleship";

export const modeNames = texts<Record<Mode, string>>({
  en: { computer: "Computer", duel: "Duel", race: "Race" },
  de: { computer: "Computer", duel: "Duell", race: "Wettrennen" },
  nl: { computer: "Computer", duel: "Duel", race: "Race" },
});

export const levelNames = texts<Record<Level, string>>({
  en: { easy: "Easy", medium: "Medium", hard: "Hard" },
  de: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
  nl: { easy: "Makkelijk", medium: "Gemiddeld", hard: "Moeilijk" },
});

export const salvoNames = texts<Record<Salvo, string>>({
  en: { single: "One", afloat: "Ships afloat", largest_unhit: "Largest unhit ship", fixed: "Fixed number" },
  de: { single: "Einer", afloat: "Übrige Schiffe", largest_unhit: "Größtes heiles Schiff", fixed: "Feste Zahl" },
  nl: { single: "Eén", afloat: "Schepen over", largest_unhit: "Grootste gave schip", fixed: "Vast aantal" },
});

export function gridName(size: number): string {
  return `${size}×${size}`;
}
