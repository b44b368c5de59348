const sheets = new Map<string, Promise<unknown>>();

/** Adds a style sheet to the page, once. The build turns the imports of a game's CSS into this call. */
export function addStyles(href: string): void {
  if (sheets.has(href)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  sheets.set(
    href,
    new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => reject(new Error(`Cannot load ${href}`));
    }),
  );
  document.head.append(link);
}

export function stylesLoaded(): Promise<unknown> {
  return Promise.all(sheets.values());
}
