// Speech, by voices on this device only: a remote voice would send the players' words to its maker.
import { listen } from "../core";

/** Apple lists joke voices among the ordinary ones, and before them. These are ordinary. */
const KNOWN_GOOD = /^(Daniel|Samantha|Karen|Moira|Anna|Xander|Ellen)\b/;

function localVoices(): SpeechSynthesisVoice[] {
  // Android's WebView and some TVs have no speech at all.
  return "speechSynthesis" in window ? speechSynthesis.getVoices().filter((voice) => voice.localService) : [];
}

/** The best local voice for a language such as `de`. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-");
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.default) +
    2 * Number(KNOWN_GOOD.test(voice.name)) +
    Number(navigator.languages.includes(tagOf(voice)));
  return localVoices()
    .filter((voice) => tagOf(voice).toLowerCase().split("-")[0] === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Voices spell out capitals, read a gap as underscores, and take what is in brackets for a command. */
function spoken(text: string): string {
  const plain = text.replace(/_{3,}/g, "…").replace(/[<>[\]\u2066-\u2069]/g, "");
  return plain === plain.toUpperCase() ? plain.toLowerCase() : plain;
}

/** Some voices never report their end. None takes longer than this. */
const longestMillis = (text: string): number => 3000 + 130 * text.length;

export class Narrator {
  /** Chromium sends no events for an utterance to which nothing refers. */
  private current?: SpeechSynthesisUtterance;
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(private readonly onSpeaking: (speaking: boolean) => void) {
    // The first look makes Chromium load its voices.
    localVoices();
    // iOS speaks only after a first utterance within a tap.
    const stop = listen(["click"], () => {
      const [voice] = localVoices();
      if (!voice) return;
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0 }));
      stop();
    });
  }

  /** Cuts the line before short. Without a local voice for the language it says nothing. */
  say(text: string, language: string, volume: number): void {
    this.hush();
    const voice = voiceFor(language);
    if (!voice || volume === 0) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(spoken(text)), { voice, lang: voice.lang, volume });
    const finish = (): void => void (this.current === utterance && this.finish());
    utterance.onend = finish;
    utterance.onerror = finish;
    this.current = utterance;
    this.watchdog = setTimeout(() => this.hush(), longestMillis(text));
    this.onSpeaking(true);
    speechSynthesis.speak(utterance);
  }

  hush(): void {
    if (!this.current) return;
    this.finish();
    speechSynthesis.cancel();
  }

  private finish(): void {
    this.current = undefined;
    clearTimeout(this.watchdog);
    this.onSpeaking(false);
  }
}
