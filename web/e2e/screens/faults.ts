/** Runs in the page, and says what on it is missing, too large, clipped or covered. */
export async function faults(): Promise<string[]> {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  }
  const root = document.documentElement;
  const scope = [...document.querySelectorAll<HTMLElement>("dialog[open]")].pop() ?? document.body;
  const all = (selector: string): HTMLElement[] => [...scope.querySelectorAll<HTMLElement>(selector)];
  const shown = (part: Element): boolean =>
    part.getBoundingClientRect().width > 1 &&
    getComputedStyle(part).visibility === "visible" &&
    !part.closest(".sr-only, .reactions, details:not([open]) > :not(summary)");
  const found = new Set<string>();
  const note = (fault: string, part: Element): void => {
    const words = (part.getAttribute("aria-label") ?? part.textContent ?? "").slice(0, 24);
    found.add(
      `${fault}: ${part.parentElement?.getAttribute("class")} > ${part.localName}.${part.getAttribute("class")} "${words}"`,
    );
  };

  if (!document.querySelector("main h1") || document.querySelector(".photo-place > .spinner")) found.add("empty");
  if (root.scrollWidth > root.clientWidth || scope.scrollWidth > scope.clientWidth + 1) found.add("scrolls sideways");
  if (root.classList.contains("tv") && root.scrollHeight > root.clientHeight + 1) found.add("the TV scrolls");
  for (const part of all(".tv-stage, .tv-ticket"))
    if (part.scrollHeight > part.clientHeight + 2) note("too tall", part);
  for (const part of all(".fit > *")) {
    if (part.offsetHeight > (part.parentElement?.clientHeight ?? 0) + 2) note("too tall", part);
    if (Number.parseFloat(part.style.fontSize) < 0.5) note("shrunk to nothing", part);
  }
  for (const part of all(".water, .qr")) {
    if (Math.abs(part.offsetWidth - part.offsetHeight) > 2) note("not square", part);
  }
  for (const image of scope.querySelectorAll("img")) await image.decode().catch(() => note("not loaded", image));
  for (const photo of all(".photo-frame")) {
    const { clientWidth = 0, clientHeight = 0 } = photo.parentElement ?? {};
    const filled = Math.max(photo.offsetWidth / clientWidth, photo.offsetHeight / clientHeight);
    if (!(filled > 0.7 && filled <= 1) || photo.offsetHeight < 60) note("does not fill its place", photo);
  }

  const words = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const part = words.currentNode.parentElement;
    if (!part || !shown(part) || part.closest("svg, select, textarea") || !words.currentNode.textContent?.trim())
      continue;
    const range = document.createRange();
    range.selectNode(words.currentNode);
    let { left, right } = range.getBoundingClientRect();
    if (left === right) continue;
    for (let box: HTMLElement | null = part; box; box = box.parentElement) {
      const { overflowX, textOverflow, fontSize } = getComputedStyle(box);
      if (overflowX === "visible" && box !== root && !box.matches(".button, .choice")) continue;
      const edge = box.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowX) && box !== scope;
      const shortened = textOverflow === "ellipsis" && edge.width >= 2 * Number.parseFloat(fontSize);
      if (!scrolls && !shortened && (left < edge.left - 2 || right > edge.right + 2)) note("clipped", part);
      if (scrolls) break;
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
    }
  }

  const bars = all(".room-top, .actions, .dialog-title").filter((bar) => getComputedStyle(bar).position === "sticky");
  if (bars.reduce((sum, bar) => sum + bar.offsetHeight, 0) > innerHeight * 0.45) found.add("the bars leave no room");
  for (const control of all("a[href], button, input, select, textarea, summary, [role=gridcell]:last-child").filter(
    shown,
  )) {
    control.scrollIntoView({ block: "center", inline: "nearest" });
    const { left, right, top, bottom } = [...control.getClientRects()][0] ?? control.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -2 || right > root.clientWidth + 2) note("off the screen", control);
    else if (!control.contains(onTop)) note(`covered by ${onTop?.getAttribute("class")}`, control);
  }
  scope.scrollTo(0, 0);
  scrollTo(0, 0);
  return [...found];
}
