import { isolate } from "../../i18n";
import type { PlayProps } from "../../room";
import type { Action, View } from "../../wire/bluff";

export type Props = PlayProps<View, Action>;

/** False for spectators and latecomers. */
export function isPlaying({ view, seat }: Props): boolean {
  return seat !== null && view.players.includes(seat);
}

export function isAudience({ room }: Props): boolean {
  return room.you.status === "audience";
}

/** Whether this round of About us is about the viewer. */
export function isSubject({ view, seat }: Props): boolean {
  return seat !== null && view.about?.subject === seat;
}

/** A question of About us has a place for its player's name. */
export function named(question: string, subject: number | null | undefined, player: Props["player"]): string {
  return typeof subject === "number" ? question.replace("{name}", () => isolate(player(subject).name)) : question;
}

export function questionText(view: View, player: Props["player"]): string {
  return named(view.question, view.about?.subject, player);
}

/** Differs for each question that is put, also for one that takes a dropped one's place. */
export function questionKey({ round, dropped }: View): string {
  return dropped > 0 ? `${round}-${dropped}` : `${round}`;
}

/** The `lang` attribute for what comes from the pack, or from players who answer it. */
export function packLanguage({ lang }: View): string | undefined {
  return lang === "other" ? undefined : lang;
}
