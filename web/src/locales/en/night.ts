import { number, plural } from "../../i18n";
import type { Feat } from "../../wire/facts";

interface Award {
  /** For whoever did it best, alone. */
  best: string;
  title: string;
  /** What they did, without comparing it. */
  did: (value: number) => string;
}

const times = (count: number): string => (count === 1 ? "once" : `${number(count)} times`);

const feats: Record<Feat, Award> = {
  fooled: { best: "Master of Lies", title: "Silver Tongue", did: (n) => `Fooled somebody ${times(n)}` },
  liked_lie: {
    best: "Lie of the Night",
    title: "Crowd Pleaser",
    did: (n) => `Got ${plural(n, { one: "like", other: "likes" })} for one lie`,
  },
  truths_found: { best: "Lie Detector", title: "Good Nose", did: (n) => `Found the truth ${times(n)}` },
  fastest_answer: {
    best: "Fastest Finger",
    title: "On the Buzzer",
    did: (millis) => `Had the right answer after ${number(millis / 1000)} s`,
  },
  streak: { best: "Unstoppable", title: "On a Roll", did: (n) => `Got ${number(n)} right in a row` },
  right_answers: {
    best: "Walking Encyclopaedia",
    title: "In the Know",
    did: (n) => `Gave ${plural(n, { one: "right answer", other: "right answers" })}`,
  },
  photos_recognised: {
    best: "Master Detective",
    title: "Sharp Eye",
    did: (n) => `Traced ${plural(n, { one: "photo to its owner", other: "photos to their owners" })}`,
  },
  guesses_misled: {
    best: "The Great Unknown",
    title: "Full of Surprises",
    did: (n) => `Brought photos that drew ${plural(n, { one: "wrong guess", other: "wrong guesses" })}`,
  },
  aim: { best: "Dead Shot", title: "Gunner", did: (percent) => `Hit with ${percent}% of the shots in a battle` },
  ships_sunk: {
    best: "Terror of the Seas",
    title: "Privateer",
    did: (n) => `Sank ${plural(n, { one: "ship", other: "ships" })}`,
  },
  wars_won: {
    best: "Field Marshal",
    title: "Card Sharp",
    did: (n) => `Won ${plural(n, { one: "war", other: "wars" })} at cards`,
  },
  right_tips: { best: "The Oracle", title: "Tipster", did: (n) => `Backed the winner ${times(n)}` },
  games_won: {
    best: "Champion",
    title: "Winning Ways",
    did: (n) => `Won ${plural(n, { one: "game", other: "games" })}`,
  },
  lies_believed: {
    best: "Heart of Gold",
    title: "Trusting Soul",
    did: (n) => `Believed ${plural(n, { one: "lie", other: "lies" })}`,
  },
  games_played: {
    best: "Good Sport",
    title: "Good Sport",
    did: (n) => `Took part in ${plural(n, { one: "game", other: "games" })}`,
  },
};

export default {
  feats,
  merits: { best: "Tonight’s record", tied: "Tonight’s record, shared", plain: "" },
  finale: {
    end: "End the night",
    endAsk: "End the night?",
    endHint: "Everybody sees the finale, with an award for each player. You can play on afterwards.",
    title: "What a night!",
    played: (count: number): string => plural(count, { one: "game", other: "games" }),
    games: "Tonight’s games",
    noWinner: "No winner",
    gone: "Somebody who has left",
    awards: "The awards",
    awardTo: (name: string, did: string): string => `${name}! ${did}.`,
    yours: "Your award",
    teams: "The teams",
    suspense: "And the night goes to…",
    wins: (name: string): string => `${name} wins the night!`,
    win: (names: string): string => `${names} win the night!`,
    skip: "Skip to the end",
    goOn: "Play on",
    picture: "Picture of the night",
    save: "Save the picture",
    saveHint: "To keep it with your photos on an iPhone, touch and hold it.",
    pictureFailed: "This browser could not draw the picture.",
    page: (page: number, pages: number): string => `${page} of ${pages}`,
  },
  vote: {
    title: "What shall we play next?",
    call: "Vote for the next game",
    onPhones: "Vote on your phone",
    votes: (count: number): string => plural(count, { one: "vote", other: "votes" }),
    play: (game: string): string => `Play ${game}`,
  },
};
