import type { VNode } from "preact";

const MOUTHS = {
  sly: "M49 87q9 4 16-2",
  caught: "M50 89q4-4 7-1t7-1",
  honest: "M49 86q8 7 15-1",
};
const CLOTH = "#241526";
const SILK = "#cf2a48";
const SHADOW = "#d8b999";

interface Look {
  /** From 0 to 1. */
  nose: number;
  mood?: keyof typeof MOUTHS;
}

/** The mascot, a masked swindler whose nose grows with the lie, for a drawing of 160 × 120. */
export function Face({ nose, mood = "sly" }: Look): VNode {
  const length = 16 + 82 * Math.min(1, nose);
  return (
    <g stroke="none">
      <path d="M12 119q3-18 26-22h26q22 4 26 22z" fill={CLOTH} stroke="var(--gold)" stroke-width="1" />
      <path d="M38 92l13 27 13-27z" fill="var(--cream)" />
      <path d="M40 99l23 12V99l-23 12z" fill={SILK} />
      <path d="M28 38h45l-1 34q0 22-17 25q-16-2-23-16q-6-14-4-43z" fill="var(--cream)" />
      <path d="M28 38h9q-3 38 18 59q-16-2-23-16q-6-14-4-43z" fill={SHADOW} />
      <path d="M27 49q14 0 26 4q9-6 23-6q2 14-9 16q-8 0-12-4q-5 7-14 5q-12-3-14-15z" fill={SILK} />
      <path d="M38 56q6-4 12 2q-7 4-12-2zM60 57q5-6 11-4q-3 7-11 4z" fill="var(--cream)" />
      <path d={mood === "sly" ? "M42 56.5h.1M63.5 56h.1" : "M45 56h.1M66 54.5h.1"} stroke={CLOTH} stroke-width="3.6" />
      <path d="M57 77q-8-3-13 2q-4 2-6-3q0 9 9 7q7-1 10-3q3 2 9 2q10 0 9-9q-2 5-6 3q-6-4-12 1z" fill={CLOTH} />
      <path d={MOUTHS[mood]} fill="none" stroke={SILK} stroke-width="2" />
      <path
        class="bluff-nose"
        d={`M57 61l${length} 5q2 1.5 0 3l${-length - 1} 5`}
        fill="var(--cream)"
        stroke={SHADOW}
        stroke-width="1.2"
      />
      {mood === "caught" && <path d="M20 56q-7 11 0 12q7-1 0-12" fill="var(--sky)" />}
      <g fill={CLOTH} stroke="var(--gold)" stroke-width="1">
        {mood === "honest" ? (
          <>
            <path d="M26 50q-4-27 25-27q24 0 23 21q-20-11-38-3z" />
            <ellipse cx="50" cy="12" rx="23" ry="5" fill="none" stroke-width="3.5" />
          </>
        ) : (
          <g transform="rotate(-7 50 40)">
            <path d="M31 39L28 6q22-6 45 0l-3 33z" />
            <path d="M30.5 28h40l-.8 10H31.3z" fill={SILK} stroke="none" />
            <path d="M12 35q38 6 77 0q-3 10-38 10t-39-10z" />
          </g>
        )}
      </g>
    </g>
  );
}

export function Mascot(look: Look): VNode {
  return (
    <svg
      class="bluff-mascot art bob"
      style={{ "--nose": Math.min(1, look.nose) }}
      viewBox="0 0 160 120"
      aria-hidden="true"
    >
      <Face {...look} />
    </svg>
  );
}
