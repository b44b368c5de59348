import { browserStorage, Cell, reloadIfServerAnswers, stylesLoaded, tabStorage } from "../core";
import { LANGUAGES } from "../locales";
import { isolating } from "./direction";

export { LANGUAGES };
export type Language = keyof typeof LANGUAGES;

/** A locale file: tables of texts, by name. */
type Tables = Record<string, object>;

interface LocaleFile {
  load: (tag: Language) => Promise<{ default: Tables }>;
  loaded: Partial<Record<Language, Tables>>;
}

/** The locale files of all the code that has been loaded. */
const files: LocaleFile[] = [];

function preferred(): Language {
  const wishes = [tabStorage.get("language", ""), browserStorage.get("language", ""), ...navigator.languages];
  return (
    wishes.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find((tag): tag is Language => tag in LANGUAGES) ?? "en"
  );
}

/** Changes only once the texts of the new language are there. */
export const language = new Cell<Language>(preferred());

/** Code that arrives meanwhile adds files, and the language may change, so this looks again until nothing is missing. */
async function loadTexts(wanted: () => Language): Promise<void> {
  const tag = wanted();
  const missing = files.filter(({ loaded }) => !loaded[tag]);
  if (!missing.length) return;
  await Promise.all(
    missing.map(async ({ load, loaded }) => {
      loaded[tag] = (await load(tag)).default;
    }),
  );
  await loadTexts(wanted);
}

/** Waits for code, and then for the texts and styles that it declares. Every `import()` of such code goes through here. */
export async function withTexts<T>(code: Promise<T>): Promise<T> {
  try {
    const module = await code;
    await Promise.all([loadTexts(() => language.get()), stylesLoaded()]);
    return module;
  } catch (error) {
    console.error(error);
    throw await reloadIfServerAnswers();
  }
}

async function applyPreferred(): Promise<void> {
  await withTexts(loadTexts(preferred));
  language.set(preferred());
}

// Without a connection the page stays in the language that it has.
addEventListener("languagechange", () => applyPreferred().catch(() => {}));

/** Rejects if the texts cannot be fetched. */
export function chooseLanguage(choice: Language): Promise<void> {
  tabStorage.set("language", choice);
  browserStorage.set("language", choice);
  return applyPreferred();
}

/**
 * Declares a locale file, and gives its tables. A table answers in the current language and is empty until its file
 * has arrived, so read it while rendering, never at the top of a module.
 */
export function texts<T extends Tables>(load: LocaleFile["load"]): { readonly [Name in keyof T]: Readonly<T[Name]> } {
  const file: LocaleFile = { load, loaded: {} };
  files.push(file);
  const table = (name: string): object => {
    const current = (): object => file.loaded[language.get()]?.[name] ?? {};
    return new Proxy(
      {},
      {
        get: (_, key) => isolating(Reflect.get(current(), key)),
        has: (_, key) => key in current(),
        ownKeys: () => Reflect.ownKeys(current()),
        getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(), key),
      },
    );
  };
  return new Proxy({} as T, { get: (_, name: string) => table(name) });
}
