import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useHoldRematch } from "../../room";
import { Confetti, Heading, play } from "../../ui";
import { Battle } from "./battle/Battle";
import { instruction } from "./battle/instruction";
import { SideBoard } from "./battle/SideBoard";
import { useReplay } from "./battle/useReplay";
import { type Props, playerOfSide } from "./props";
import { RaceResult } from "./race/RaceResult";
import { ResultExtras } from "./replay/ResultExtras";
import { battle as t } from "./texts";

function cause(props: Props): string | undefined {
  const { winner, ending, sides, you } = props.view;
  if (winner === undefined || !ending) return undefined;
  const lost = you === 1 - winner;
  if (ending !== "sunk") return lost ? t.youLostBy[ending] : t[ending](playerOfSide(props, 1 - winner).name);
  const shots = sides[winner]?.shots ?? 0;
  return winner === you ? t.youSank(shots) : (lost ? t.yoursSunk : t.sunk)(playerOfSide(props, winner).name, shots);
}

function Verdict(props: Props): VNode {
  const { view, table, seat } = props;
  const { you = 1 } = view;
  const cheer = table.outcome?.standings.some((standing) => standing.won && (seat === null || seat === standing.seat));
  useEffect(() => play(cheer ? "win" : "bad"), []);
  return (
    <>
      {cheer && <Confetti />}
      {view.options.mode === "race" ? (
        <RaceResult {...props} />
      ) : (
        <div class="center pop">
          <Heading>{instruction(props)}</Heading>
          <p>{cause(props)}</p>
        </div>
      )}
      <ResultExtras {...props} />
      {view.sides.length > 0 && (
        <div class="sea-battle sea-revealed wide">
          <SideBoard of={props} side={1 - you} />
          <SideBoard of={props} side={you} minor={view.you !== undefined} />
        </div>
      )}
    </>
  );
}

/** The computer's last shots, and then the result with both fleets. */
export function Ending(props: Props): VNode {
  const shown = useReplay(props.view, props.table.id);
  useHoldRematch(shown !== props.view);
  return shown === props.view ? <Verdict {...props} /> : <Battle of={{ ...props, view: shown }} live={props.view} />;
}
