import type { VNode } from "preact";
import { GAMES, type OptionsProps, useGame } from "../../room";
import { Button, Choice, Icon } from "../../ui";
import type { Format, Options } from "../../wire/tournament";
import { FIVE_MINUTES } from "./suggestions";
import { t } from "./texts";

const DUELS: Options["game"][] = ["war", "battleship"];
const FORMATS: Format[] = ["knockout", "round_robin"];

function MatchOptions({ options: { game, options }, change, readOnly }: OptionsProps<Options>): VNode | null {
  const Form = useGame(game).value?.Options;
  const changeSome = (some: object): void => change({ options: { ...options, ...some } });
  return Form ? <Form options={options} change={changeSome} readOnly={readOnly} playedOut /> : null;
}

export function OptionsForm(props: OptionsProps<Options>): VNode {
  const { options, change, readOnly } = props;
  const suggested = FIVE_MINUTES[options.game];
  const isSuggested = Object.entries(suggested).every(([name, value]) => options.options[name] === value);
  return (
    <>
      <Choice
        label={t.game}
        value={options.game}
        choices={DUELS.map((value) => ({ value, label: GAMES[value].t.name }))}
        onChange={(game) => change({ game, options: FIVE_MINUTES[game] })}
      />
      <Choice
        label={t.format}
        hint={t.formatHints[options.format]}
        value={options.format}
        choices={FORMATS.map((value) => ({ value, label: t.formats[value] }))}
        onChange={(format) => change({ format })}
      />
      <MatchOptions key={options.game} {...props} />
      {isSuggested && (
        <p class="hint">
          <Icon name="clock" /> {t.fiveMinutes}
        </p>
      )}
      {!isSuggested && !readOnly && (
        <Button small icon="clock" onClick={() => change({ options: suggested })}>
          {t.suggest}
        </Button>
      )}
    </>
  );
}

/** The options at a glance. */
export function Variant({ options: { game, format } }: { options: Options }): VNode {
  return (
    <p class="row center">
      <span class="badge">{GAMES[game].t.name}</span>
      {t.formats[format]}
    </p>
  );
}
