import { useLayoutEffect } from "preact/hooks";

let callers = 0;

/** Keeps the page dark, whatever the device prefers, for as long as a caller is mounted. */
export function useDark(): void {
  useLayoutEffect(() => {
    const count = (change: number): void => {
      callers += change;
      document.documentElement.classList.toggle("dark", callers > 0);
    };
    count(1);
    return () => count(-1);
  }, []);
}
