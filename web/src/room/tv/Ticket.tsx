import type { VNode } from "preact";
import { useLink } from "../../core";
import { classes, Logo } from "../../ui";
import { Qr } from "../lobby/Invite";
import { t } from "../texts";

/** The way into the room: a third of the screen while people gather, and a badge in the corner afterwards. */
export function Ticket({ code, large }: { code: string; large: boolean }): VNode {
  const { link, shortAddress } = useLink(code);
  return (
    <div class={classes("tv-ticket", large ? "large" : "corner")}>
      {large && <Logo />}
      <p class="tv-address">
        {large && t.joinAt} <b>{shortAddress}</b>
      </p>
      <p class={classes("display", /[MW].*[MW]/.test(code) && "broad")}>{code}</p>
      <Qr link={link} />
    </div>
  );
}
