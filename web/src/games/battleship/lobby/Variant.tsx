import "./variant.css";
import type { VNode } from "preact";
import type { Options } from "../../../wire/battleship";
import { levelNames, modeNames, salvoNames, lobby as t } from "../texts";
import { gridName } from "./names";

/** A game's options at a glance. */
export function Variant({ options }: { options: Options }): VNode {
  const { mode, level, size, salvo, salvoSize, silentSinking, movingShips, deformedShips, daysPerMove } = options;
  const traits = [
    mode !== "duel" && levelNames[level],
    daysPerMove ? t.perMove(t.days(daysPerMove)) : false,
    gridName(size),
    salvo !== "single" && `${t.salvos}: ${salvo === "fixed" ? salvoSize : salvoNames[salvo]}`,
    silentSinking && t.silent,
    movingShips && t.moving,
    deformedShips && t.deformed,
  ];
  return (
    <p class="sea-variant">
      <span class="badge">{modeNames[mode]}</span>
      {traits.map((trait) => trait && <span key={trait}> {trait}</span>)}
    </p>
  );
}
