import type { VNode } from "preact";
import type { Loaded } from "../../core";
import type { AnyGame, Player, PlayProps } from "../../room";
import { Heading, Pending, toast } from "../../ui";
import type { Outcome } from "../../wire/outcome";
import type { Props } from "./props";
import { t } from "./texts";

interface MatchProps {
  of: Props;
  /** The code of the match's game. */
  loaded: Loaded<AnyGame>;
  /** In the view's `matches`. */
  index: number;
  /** The view of the match's own game. */
  view: unknown;
}

/** What the match's game would be given in a room of its own. */
function innerProps({ of, index, view }: MatchProps, game: AnyGame): PlayProps<unknown, unknown> {
  const { seats = [0, 1], winner = null } = of.view.matches[index] ?? {};
  const players = seats.map((seat, side): Player => ({ ...of.player(seat), seat: side }));
  const standings = seats.map((seat, side) => ({
    seat: side,
    score: 0,
    place: seat === winner ? 1 : 2,
    won: seat === winner,
  }));
  const outcome: Outcome | null = winner === null ? null : { contest: "people", standings };
  const side = of.seat === null ? -1 : seats.indexOf(of.seat);
  return {
    ...of,
    view,
    seat: side < 0 ? null : side,
    players,
    player: (side) => players[side] ?? of.player(-1),
    timer: null,
    playedOut: true,
    // The id is that of the match's result.
    table: { ...of.table, id: `${of.table.id}-${index}`, game: of.view.options.game, seats: players, outcome },
    act: (action, how) => {
      const onRefused = (text: string, code: string): void => {
        const own = game.refusals[code] ?? text;
        // A tap that comes just after the match's end is no fault.
        if (code === "no_match") return;
        if (how?.onRefused) how.onRefused(own, code);
        else toast(own, "bad");
      };
      return of.send({ type: "act", action }, { ...how, onRefused });
    },
  };
}

/** One match, drawn by its own game. It has the screen's heading. */
export function Match(props: MatchProps): VNode {
  const { of, index, loaded } = props;
  const { options, running, matches } = of.view;
  const game = loaded.value;
  if (!game) return <Pending of={loaded} />;
  const isRunning = running.includes(index);
  if (!isRunning && matches[index]?.winner === null) {
    return (
      <>
        <Heading class="center">{t.bothOut}</Heading>
        <p class="center">{t.countsForNobody}</p>
      </>
    );
  }
  const Live = of.tv ? game.Tv : game.Screen;
  const Shown = isRunning ? Live : (game.Ending ?? Live);
  return (
    <div class="cup-match" data-game={options.game}>
      <Shown key={index} {...innerProps(props, game)} />
    </div>
  );
}
