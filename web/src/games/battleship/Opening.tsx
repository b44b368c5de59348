import type { VNode } from "preact";
import { Beats, Cue } from "../../room/opening/Beats";
import type { Cell, Ship } from "../../wire/battleship";
import { Fleet } from "./race/Fleet";
import { KINDS } from "./sea/Hull";
import { Sea } from "./sea/Sea";
import { opening as t } from "./texts";

const SHIPS: Ship[] = [
  { kind: "destroyer", cells: [1, 2, 3].map((column): Cell => [1, column]), sunk: false },
  { kind: "patrol_boat", cells: [3, 4].map((row): Cell => [row, 0]), sunk: false },
  { kind: "submarine", cells: [2, 3, 4].map((column): Cell => [3, column]), sunk: false },
];
/** A small sea, shot after shot. */
const SHOTS = [
  "...../...../...../...../.....",
  "...../o..../...../...../.....",
  "...../o..../...../.o.../.....",
  "...../o.x../...../.o.../.....",
  "...../o.xx./...../.o.../.....",
];
const EMPTY = SHOTS[0] ?? "";

export function Opening(): VNode {
  const hide = SHIPS.map(({ kind }, index) => (
    <Cue key={kind} at={0.4 * index} enter="fade">
      <Sea grid={EMPTY} ships={SHIPS.slice(0, index + 1)} bare />
    </Cue>
  ));
  const fire = SHOTS.map((grid, index) => (
    <Cue key={grid} at={0.3 * index} enter="fade">
      <Sea grid={grid} bare />
    </Cue>
  ));
  const sink = (
    <Cue enter="fade">
      <Fleet sunk={KINDS} />
    </Cue>
  );
  return (
    <Beats
      beats={[
        { caption: t.hide, picture: hide },
        { caption: t.fire, picture: fire },
        { caption: t.sink, picture: sink },
      ]}
    />
  );
}
