import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, toast } from "../../ui";
import { days as t } from "./texts";

/** Android's browsers have the class, but refuse to construct it. Without permission it shows nothing elsewhere. */
function canAsk(): boolean {
  if (!isSecureContext || !("Notification" in window) || Notification.permission !== "default") return false;
  try {
    new Notification("").close();
    return true;
  } catch {
    return false;
  }
}

/** The page itself shows it, so it needs an open tab, and no other host. A `tag` is shown once by all tabs together. */
export function notify(title: string, body: string, tag: string, onClick: () => void): void {
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  try {
    const notification = new Notification(title, { body, tag, icon: "icon-waiting.svg" });
    notification.onclick = () => {
      focus();
      notification.close();
      onClick();
    };
  } catch {
    // The title and the icon still tell.
  }
}

export function AskToNotify(): VNode | null {
  const [offered, setOffered] = useState(canAsk);
  if (!offered) return null;
  const ask = async (): Promise<void> => {
    const answer = await Notification.requestPermission();
    setOffered(answer === "default");
    if (answer === "granted") toast(t.willNotify, "good");
  };
  return (
    <Button kind="quiet" small icon="sound" onClick={ask}>
      {t.notifyMe}
    </Button>
  );
}
