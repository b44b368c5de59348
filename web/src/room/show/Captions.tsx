import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCell } from "../../core";
import { narration } from "../../ui/narration";
import { speaking } from "../../ui/sound";

const readingMillis = (text: string): number => 1800 + 60 * text.length;

/** The narrator's line, for as long as it takes to read or to say. */
export function Captions(): VNode | null {
  const line = useCell(narration);
  const isSpoken = useCell(speaking);
  const [read, setRead] = useState(line);
  useEffect(() => {
    const timer = setTimeout(() => setRead(line), readingMillis(line?.text ?? ""));
    return () => clearTimeout(timer);
  }, [line]);
  if (!line || (line === read && !isSpoken)) return null;
  // The page has these words already. Drawn by CSS, they are not there twice for a screen reader or a search.
  return <p class="captions" dir="auto" aria-hidden="true" data-caption={line.text} />;
}
