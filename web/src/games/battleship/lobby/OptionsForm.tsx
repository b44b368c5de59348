import type { VNode } from "preact";
import type { OptionsProps } from "../../../room";
import { Choice, Stepper, Toggle } from "../../../ui";
import type { Options } from "../../../wire/battleship";
import { levelNames, modeNames, salvoNames, lobby as t } from "../texts";
import { gridName } from "./names";

function choices<T extends string>(names: Record<T, string>): { value: T; label: string }[] {
  return (Object.keys(names) as T[]).map((value) => ({ value, label: names[value] }));
}

export function OptionsForm({ options, change, playedOut }: Omit<OptionsProps<Options>, "readOnly">): VNode {
  const bind = <K extends keyof Options>(key: K): { value: Options[K]; onChange: (value: Options[K]) => void } => ({
    value: options[key],
    onChange: (value) => change({ [key]: value }),
  });
  return (
    <>
      {!playedOut && (
        <Choice
          label={t.mode}
          hint={t[options.mode]}
          choices={choices(modeNames)}
          value={options.mode}
          onChange={(mode) => change({ mode, daysPerMove: undefined })}
        />
      )}
      {options.mode === "duel" && !playedOut && (
        <Choice
          label={t.pace}
          hint={options.daysPerMove ? t.daysHint : t.liveHint}
          choices={[0, 1, 3, 7].map((days) => ({ value: String(days), label: days ? t.days(days) : t.live }))}
          value={String(options.daysPerMove ?? 0)}
          onChange={(days) => change({ daysPerMove: Number(days) || undefined })}
        />
      )}
      {options.mode === "race" && <Stepper label={t.racers} min={2} max={16} {...bind("racers")} />}
      {options.mode !== "duel" && <Choice label={t.level} choices={choices(levelNames)} {...bind("level")} />}
      <Stepper label={t.size} min={10} max={15} format={gridName} {...bind("size")} />
      <Choice label={t.salvo} hint={t[options.salvo]} choices={choices(salvoNames)} {...bind("salvo")} />
      {options.salvo === "fixed" && <Stepper label={t.salvoSize} min={1} max={10} {...bind("salvoSize")} />}
      <Toggle label={t.silent} hint={t.silentHint} {...bind("silentSinking")} />
      <Toggle label={t.moving} hint={t.movingHint} {...bind("movingShips")} />
      {options.movingShips && <Stepper label={t.moveEvery} min={1} max={10} format={t.turns} {...bind("moveEvery")} />}
      <Toggle label={t.deformed} hint={t.deformedHint} {...bind("deformedShips")} />
    </>
  );
}
