import { number, plural } from "../../i18n";

const shots = (count: number): string => plural(count, { one: "shot", other: "shots" });

export default {
  t: {
    title: "Replay",
    open: "Replay and review",
    ratings: "Ratings",
    provisional: "provisional",
    winner: "Winner",
    own: {
      aimed: (share: string): string => `You aimed at ${share} of the best.`,
      lucky: (count: number): string => `You were ${shots(count)} lucky.`,
      unlucky: (count: number): string => `You were ${shots(count)} unlucky.`,
    },
    other: {
      aimed: (share: string): string => `Aimed at ${share} of the best.`,
      lucky: (count: number): string => `Was ${shots(count)} lucky.`,
      unlucky: (count: number): string => `Was ${shots(count)} unlucky.`,
    },
    even: "Neither lucky nor unlucky.",
    noShot: "No shot fired.",
    heatMap: "The chance of a hit in each cell, before this shot",
    bestCell: "the best shot",
    firedCell: "fired at",
    shot: "Shot",
    position: (shot: number, of: number): string => `Shot ${number(shot)} of ${number(of)}`,
    previous: "Previous shot",
    next: "Next shot",
    weak: "weak",
    nextWeak: "Next weak shot",
    fired: (cell: string, chance: string): string => `${cell} had a chance of ${chance}.`,
    best: (cell: string, chance: string): string => `The best shot was ${cell}, with ${chance}.`,
    wasBest: "No shot was better.",
    whose: "Shots by",
    both: "Both",
    reveal: "Show the hidden ships",
    cut: (count: number): string => `This game was very long. The replay has its first ${shots(count)}.`,
    howMeasured: "How is this measured?",
    aimExplained:
      "The numbers on the sea are each cell’s chance of a hit in percent, as the computer works it out from what the shooter had been told. Aim compares the chances of the shots fired with those of the best shots. A weak shot had less than half the best chance.",
    luckExplained:
      "Luck compares the hits with what those chances promised, and estimates how many shots the difference saved or cost. Over many games it evens out.",
    share: "Share by link",
    shareHint: "Anybody with the link sees the replay and the names in it, until you turn this off.",
    link: "Link to this replay",
    copy: "Copy the link",
  },
  errors: { not_found: "This replay is private or no longer kept, or its link was taken back." },
};
