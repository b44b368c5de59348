// The language in use, tables of texts, and numbers, lists and errors in words.
export { app, common, errorTexts } from "./common";
export { isolate } from "./direction";
export { type ErrorTexts, explain } from "./errors";
export { dateTime, list, number, percent, plural, signed } from "./format";
export { chooseLanguage, LANGUAGES, type Language, language, texts, withTexts } from "./language";
