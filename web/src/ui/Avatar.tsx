import type { ComponentChildren, VNode } from "preact";
import { common } from "../i18n";
import { classes } from "./classes";
import { Icon } from "./Icon";

/** Anybody who can be drawn. A room's member is one. */
export interface Person {
  name: string;
  avatar: number;
  away?: boolean;
  /** No longer takes part. Rankings, podiums and chips say so. */
  gone?: "left" | "removed";
  /** Plays on in another entry, so this one belongs in no ranking. */
  superseded?: boolean;
}

const PAINTS = ["coral", "sky", "lime", "pink", "gold", "lilac", "mint", "red", "aqua", "sand"] as const;

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const HEAD = "M32 15c15 0 25 9 25 23S47 60 32 60S7 52 7 38s10-23 25-23z";
const EYES = dot(22, 36, 1.7) + dot(42, 36, 1.7);
const MUZZLE = "M32 44q0 6-6 4M32 44q0 6 6 4";

/** What is behind the head, the head, its pale parts, its lines and its dark parts. */
const CREATURES: [string, string, string, string, string][] = [
  [
    "M9 30L10 5l18 12M55 30L54 5L36 17",
    HEAD,
    "",
    `${MUZZLE}M3 42l10 1M4 50l9-2M61 42l-10 1M60 50l-9-2`,
    `${EYES}M30 42h4l-2 2z`,
  ],
  [dot(14, 17, 9) + dot(50, 17, 9), HEAD, dot(32, 47, 9), "M32 45v5", EYES + dot(32, 44, 2)],
  [
    "",
    "M9 28a11 11 0 1 1 20-7h6a11 11 0 1 1 20 7c10 14 0 30-23 30S-1 42 9 28z",
    dot(18, 21, 5) + dot(46, 21, 5),
    "M17 40q15 14 30 0",
    dot(18, 21, 1) + dot(46, 21, 1),
  ],
  [
    "M18 24C6-4 32-6 29 22M46 24C58-4 32-6 35 22",
    "M32 19c14 0 23 8 23 21S46 61 32 61S9 53 9 40s9-21 23-21z",
    "M28 48h8v7h-8z",
    "M24 47q8 3 16 0",
    EYES + dot(32, 42, 1),
  ],
  [
    "",
    "M8 8l14 7q10-3 20 0l14-7v30q0 22-24 22T8 38z",
    dot(22, 33, 9) + dot(42, 33, 9),
    "",
    `${dot(23, 33, 2)}${dot(41, 33, 2)}M29 44h6l-3 5z`,
  ],
  [
    "M10 28Q2 14 8 9q10 0 16 9M54 28q8-14 2-19q-10 0-16 9",
    HEAD,
    "M28 39h8a7 7 0 0 1 0 14h-8a7 7 0 0 1 0-14",
    "M28 45v2M36 45v2",
    dot(20, 32, 1.7) + dot(44, 32, 1.7),
  ],
  [
    `M32 18V9${dot(32, 7, 4)}M3 32h58v12H3z`,
    "M17 18h30q8 0 8 8v24q0 8-8 8H17q-8 0-8-8V26q0-8 8-8z",
    "M21 44h22v7H21z",
    "M28 44v7M36 44v7",
    dot(22, 33, 2.5) + dot(42, 33, 2.5),
  ],
  ["", "M9 30a23 24 0 0 1 46 0v29l-9-6-7 7-7-7-7 7-7-7-9 6z", "", "", dot(23, 29, 2) + dot(41, 29, 2) + dot(32, 40, 3)],
  [
    "",
    "M8 4l17 13h14L56 4l1 26l4 10L32 61L3 40l4-10z",
    "M3 40q22-2 29 15q7-17 29-15L32 61z",
    "",
    dot(22, 33, 1.7) + dot(42, 33, 1.7) + dot(32, 55, 2.5),
  ],
  [
    `M22 18L16 8M42 18l6-10${dot(15, 7, 4)}${dot(49, 7, 4)}`,
    HEAD,
    dot(32, 32, 10),
    "M23 49q9 6 18 0",
    dot(32, 32, 2.5),
  ],
  [
    dot(13, 18, 11) + dot(51, 18, 11),
    "M32 19c14 0 22 9 22 19S40 60 32 60S10 48 10 38s8-19 22-19z",
    "",
    "M8 54l13-3M56 54l-13-3",
    EYES + dot(32, 50, 2.5),
  ],
  [
    "M13 26Q2 14 11 4q2 12 13 13M51 26Q62 14 53 4q-2 12-13 13",
    HEAD,
    "M24 47l3 7 3-6M40 47l-3 7-3-6",
    "M17 29l8 2M47 29l-8 2M20 45q12 6 24 0",
    EYES,
  ],
];

/** How many differ. */
export const AVATARS = 60;

/** The avatar of a computer opponent. */
export const ROBOT = 18;

export function playerColour(avatar: number): string {
  return `var(--${PAINTS[avatar % PAINTS.length]})`;
}

/** Twelve creatures on tokens of ten colours: 0 to 59 all differ. Size it with `size`, or with `--avatar` on a parent. */
export function Avatar({ of, size }: { of: Omit<Person, "name">; size?: string }): VNode {
  const [behind, head, pale, lines, dark] = CREATURES[of.avatar % CREATURES.length] ?? [];
  const colour = playerColour(of.avatar);
  return (
    <svg
      class={classes("avatar art", (of.away || of.gone) && "away")}
      style={{ "--avatar": size }}
      viewBox="0 0 64 64"
      aria-hidden="true"
    >
      <circle cx="32" cy="32" r="31" fill={colour} stroke-width="1.5" />
      <circle cx="32" cy="32" r="28" stroke-width="1" opacity="0.4" />
      <g transform="translate(10.2 9.4) scale(.68)">
        <path d={behind} fill="var(--night)" />
        <path d={head} fill="var(--night)" />
        <g stroke={colour}>
          <path d={pale} stroke-width="2.5" />
          <path d={lines} />
          <path d={dark} fill={colour} />
        </g>
      </g>
    </svg>
  );
}

/** An avatar with its name. `done` adds a tick. */
export function Chip({ of, done, children }: { of: Person; done?: boolean; children?: ComponentChildren }): VNode {
  return (
    <span class={classes("chip", done && "done")}>
      <Avatar of={of} />
      <span class="name">{of.name}</span>
      {(of.gone || of.away) && <span class="small muted">{common[of.gone ?? "away"]}</span>}
      {done && <Icon name="check" />}
      {done && <span class="sr-only">{common.done}</span>}
      {children}
    </span>
  );
}

/** A few creatures that bob about, as a decoration. */
export function AvatarGroup({ avatars }: { avatars: number[] }): VNode {
  return (
    <div class="avatar-group">
      {avatars.map((avatar, i) => (
        <span key={avatar} class="bob" style={{ "--i": i }}>
          <Avatar of={{ avatar }} />
        </span>
      ))}
    </div>
  );
}
