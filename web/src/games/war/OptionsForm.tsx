import type { VNode } from "preact";
import { common, number } from "../../i18n";
import type { OptionsProps } from "../../room";
import { Choice, Stepper } from "../../ui";
import type { Opponent, Options } from "../../wire/war";
import { setup as t } from "./texts";

const OPPONENTS: Opponent[] = ["friend", "computer", "same_screen"];

export function OpponentChoice(props: { value: Opponent; onChange: (opponent: Opponent) => void }): VNode {
  return <Choice label={t.opponent} choices={OPPONENTS.map((value) => ({ value, label: t[value] }))} {...props} />;
}

export function OptionsForm({ options, change, playedOut }: OptionsProps<Options>): VNode {
  const alone = options.opponent === "computer";
  return (
    <>
      {!playedOut && <OpponentChoice value={options.opponent} onChange={(opponent) => change({ opponent })} />}
      <Stepper
        label={t.quick}
        hint={t.quickHint}
        steps={[0, 10, 20, 30, 50, 100, 200]}
        value={options.rounds ?? 0}
        format={(rounds) => (rounds ? number(rounds) : common.off)}
        onChange={(rounds) => change({ rounds: rounds || null })}
      />
      {!playedOut && (
        <Choice
          label={t.cheater}
          hint={t.cheaterHint}
          value={options.cheater}
          choices={[
            { value: null, label: t.nobody },
            { value: 0, label: t.player(1) },
            { value: 1, label: alone ? common.computer : t.player(2) },
          ]}
          onChange={(cheater) => change({ cheater })}
        />
      )}
    </>
  );
}
