import { number, plural } from "../../i18n";
import type en from "../en/replay";

const shots = (count: number): string => plural(count, { one: "Schuss", other: "Schüsse" });

export default {
  t: {
    title: "Wiederholung",
    open: "Wiederholung und Analyse",
    ratings: "Wertungszahlen",
    provisional: "vorläufig",
    winner: "Gewonnen",
    own: {
      aimed: (share) => `Du hast zu ${share} optimal gezielt.`,
      lucky: (count) => `Glück hat dir ${shots(count)} erspart.`,
      unlucky: (count) => `Pech hat dich ${shots(count)} gekostet.`,
    },
    other: {
      aimed: (share) => `Hat zu ${share} optimal gezielt.`,
      lucky: (count) => `Glück hat ${shots(count)} erspart.`,
      unlucky: (count) => `Pech hat ${shots(count)} gekostet.`,
    },
    even: "Weder Glück noch Pech.",
    noShot: "Kein Schuss abgegeben.",
    heatMap: "Die Trefferchance jedes Feldes vor diesem Schuss",
    bestCell: "der beste Schuss",
    firedCell: "beschossen",
    shot: "Schuss",
    position: (shot, of) => `Schuss ${number(shot)} von ${number(of)}`,
    previous: "Voriger Schuss",
    next: "Nächster Schuss",
    weak: "schwach",
    nextWeak: "Nächster schwacher Schuss",
    fired: (cell, chance) => `${cell} hatte ${chance} Chance.`,
    best: (cell, chance) => `Am besten war ${cell} mit ${chance}.`,
    wasBest: "Kein Schuss war besser.",
    whose: "Schüsse von",
    both: "Beiden",
    reveal: "Versteckte Schiffe zeigen",
    cut: (count) => `Dieses Spiel war sehr lang. Die Wiederholung zeigt die ersten ${shots(count)}.`,
    howMeasured: "Wie wird das gemessen?",
    aimExplained:
      "Die Zahlen auf dem Meer sind die Trefferchance jedes Feldes in Prozent. Der Computer berechnet sie aus dem, was vor dem Schuss bekannt war. Fürs Zielen werden die Chancen der abgegebenen Schüsse mit denen der besten verglichen. Ein schwacher Schuss hatte weniger als die Hälfte der besten Chance.",
    luckExplained:
      "Fürs Glück werden die Treffer mit dem verglichen, was diese Chancen erwarten ließen. Daraus wird geschätzt, wie viele Schüsse das erspart oder gekostet hat. Über viele Spiele gleicht es sich aus.",
    share: "Per Link teilen",
    shareHint: "Wer den Link hat, sieht die Wiederholung samt Namen, bis du das wieder ausschaltest.",
    link: "Link zu dieser Wiederholung",
    copy: "Link kopieren",
  },
  errors: {
    not_found: "Diese Wiederholung ist privat oder nicht mehr gespeichert, oder ihr Link wurde zurückgezogen.",
  },
} satisfies typeof en;
