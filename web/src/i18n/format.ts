import { common } from "./common";
import { isolate } from "./direction";
import { language } from "./language";

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** "1 point", "2 points". A language gives the forms that `Intl.PluralRules` knows for it. */
export function plural(count: number, forms: Forms): string {
  return `${number(count)} ${forms[new Intl.PluralRules(language.get()).select(count)] ?? forms.other}`;
}

export function number(value: number): string {
  return value.toLocaleString(language.get()).replace("-", "−");
}

/** 0.91 is "91%". */
export function percent(share: number): string {
  return share.toLocaleString(language.get(), { style: "percent" });
}

export function signed(value: number): string {
  return `${value > 0 ? "+" : ""}${number(value)}`;
}

/** "Anna, Ben and Cem", or beyond `most` names "Anna, Ben and 7 more". */
export function list(names: string[], most = 4): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), common.others(names.length - most + 1)] : names;
  return new Intl.ListFormat(language.get()).format(shown.map(isolate));
}

export function dateTime(millis: number): string {
  return new Date(millis).toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });
}
