import { number, plural } from "../../i18n";
import type en from "../en/replay";

const shots = (count: number): string => plural(count, { one: "schot", other: "schoten" });

export default {
  t: {
    title: "Herhaling",
    open: "Herhaling en analyse",
    ratings: "Ratings",
    provisional: "voorlopig",
    winner: "Winnaar",
    own: {
      aimed: (share) => `Je mikte voor ${share} optimaal.`,
      lucky: (count) => `Geluk scheelde je ${shots(count)}.`,
      unlucky: (count) => `Pech kostte je ${shots(count)}.`,
    },
    other: {
      aimed: (share) => `Mikte voor ${share} optimaal.`,
      lucky: (count) => `Geluk scheelde ${shots(count)}.`,
      unlucky: (count) => `Pech kostte ${shots(count)}.`,
    },
    even: "Geen geluk en geen pech.",
    noShot: "Geen schot gelost.",
    heatMap: "De kans op een treffer per vakje, vóór dit schot",
    bestCell: "het beste schot",
    firedCell: "beschoten",
    shot: "Schot",
    position: (shot, of) => `Schot ${number(shot)} van ${number(of)}`,
    previous: "Vorig schot",
    next: "Volgend schot",
    weak: "zwak",
    nextWeak: "Volgend zwak schot",
    fired: (cell, chance) => `${cell} had ${chance} kans.`,
    best: (cell, chance) => `Het beste schot was ${cell}, met ${chance}.`,
    wasBest: "Geen schot was beter.",
    whose: "Schoten van",
    both: "Beiden",
    reveal: "Verborgen schepen tonen",
    cut: (count) => `Dit spel duurde erg lang. De herhaling toont de eerste ${shots(count)}.`,
    howMeasured: "Hoe wordt dit gemeten?",
    aimExplained:
      "De getallen op zee zijn de kans op een treffer per vakje, in procenten. De computer berekent die uit wat de schutter te horen had gekregen. Voor het mikken worden de kansen van de geloste schoten vergeleken met die van de beste. Een zwak schot had minder dan de helft van de beste kans.",
    luckExplained:
      "Voor het geluk worden de treffers vergeleken met wat die kansen beloofden. Daaruit wordt geschat hoeveel schoten dat scheelde of kostte. Over veel spellen middelt het uit.",
    share: "Delen via een link",
    shareHint: "Wie de link heeft, ziet de herhaling en de namen erin, tot je dit uitzet.",
    link: "Link naar deze herhaling",
    copy: "Link kopiëren",
  },
  errors: { not_found: "Deze herhaling is privé of wordt niet meer bewaard, of de link is ingetrokken." },
} satisfies typeof en;
