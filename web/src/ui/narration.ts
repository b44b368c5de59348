// The narrator's lines. Each gets a caption, whether or not a voice reads it, and nothing ever waits for one.
import { useEffect, useRef } from "preact/hooks";
import { Cell } from "../core";
import { language } from "../i18n";
import { narrator, volumes } from "./sound";

export interface Line {
  text: string;
  /** A tag such as `de`. No voice reads a language that it does not know, such as a pack's `other`. */
  lang: string;
}

/** The narrator's last line. */
export const narration = new Cell<Line | null>(null);

/** Cuts the line before short. Without `lang`, the text is in the page's language. */
export function narrate(text: string, lang: string = language.get()): void {
  narration.set({ text, lang });
  narrator()?.say(text, lang, volumes.get().narrator);
}

export function hush(): void {
  narration.set(null);
  narrator()?.hush();
}

/** Narrates each new `text`, which may outlast the screen. A text that is taken back, as a hidden lie is, stops at once. */
export function useNarration(text: string | null | undefined, lang?: string): void {
  const own = useRef<Line | null>(null);
  useEffect(() => {
    if (text) narrate(text, lang);
    else if (own.current && own.current === narration.get()) hush();
    own.current = text ? narration.get() : null;
  }, [text]);
}
