import { language } from "../../i18n";
import { days as t } from "./texts";

function amount(count: number, unit: "day" | "hour" | "minute"): string {
  return count.toLocaleString(language.get(), { style: "unit", unit, unitDisplay: "long" });
}

/** "2 days, 5 hours left", "5 hours left" or "12 minutes left". */
export function timeLeft(millis: number): string {
  const minutes = Math.ceil(millis / 60_000);
  if (minutes < 60) return t.left(amount(minutes, "minute"));
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  return t.left([days && amount(days, "day"), hours && amount(hours, "hour")].filter(Boolean).join(", "));
}
