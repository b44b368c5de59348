import type { VNode } from "preact";
import { defaultLang } from "../../packs/language";
import type { LobbyProps } from "../../room";
import { countLineup } from "../../room/hall/lists";
import { Button } from "../../ui";
import type { Options } from "../../wire/bluff";
import { modes } from "./texts";

const FEWEST_PLAYERS = 3;
const MOST_TURNS = 5;
const MOST_ROUNDS = 200;

export const PROMPT_LANGUAGES = [
  { value: "en", label: "English" },
  { value: "de", label: "Deutsch" },
  { value: "nl", label: "Nederlands" },
];

/** About us takes its language from `pack`, so an uploaded pack gives way to the reader's language. */
export function withAboutUs(aboutUs: boolean, { pack }: Options): Partial<Options> {
  const isLanguage = PROMPT_LANGUAGES.some(({ value }) => value === pack);
  return { aboutUs, pack: aboutUs && !isLanguage ? defaultLang() : pack };
}

/** The number of rounds nearest to `rounds` that gives everybody the same number of turns, or 0 if none does. */
function evenRounds(rounds: number, players: number): number {
  return players * Math.min(MOST_TURNS, Math.floor(MOST_ROUNDS / players), Math.max(1, Math.round(rounds / players)));
}

function aboutTurns(rounds: number, players: number): string {
  if (players < FEWEST_PLAYERS) return modes.needsThree;
  if (rounds > MOST_TURNS * players) return modes.tooManyRounds(MOST_TURNS * players);
  return rounds % players === 0 ? modes.evenTurns(rounds / players) : modes.unevenTurns;
}

/** The host's switch for About us, and for everybody whether the turns come out even. */
export function AboutUsPanel({ options, room, tv, change }: LobbyProps<Options>): VNode | null {
  const { aboutUs, rounds } = options;
  const [players, hosts] = [countLineup(room), room.you.host && !tv];
  const suggested = aboutUs && players >= FEWEST_PLAYERS ? evenRounds(rounds, players) : 0;
  if (!aboutUs && (!hosts || players < FEWEST_PLAYERS)) return null;
  return (
    <div class="bluff-about-us">
      {hosts && (
        <Button
          small
          icon={aboutUs ? "check" : "user"}
          aria-pressed={aboutUs}
          onClick={() => change(withAboutUs(!aboutUs, options))}
        >
          {modes.aboutUs}
        </Button>
      )}
      {hosts && suggested > 0 && suggested !== rounds && (
        <Button small onClick={() => change({ rounds: suggested })}>
          {modes.playRounds(suggested)}
        </Button>
      )}
      {aboutUs && (
        <p class="small" role="status">
          {!hosts && <b>{modes.aboutUs}: </b>}
          {aboutTurns(rounds, players)}
        </p>
      )}
    </div>
  );
}
