import { useEffect, useRef, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page, since a near miss would make the browser leave the page. */
export function useDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const leaving = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return hovering;
}
