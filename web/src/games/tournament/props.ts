import type { PlayProps } from "../../room";
import type { Action, View } from "../../wire/tournament";

export type Props = PlayProps<View, Action>;
