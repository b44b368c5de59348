import type { VNode } from "preact";

/** The sky, the sun and the land of each. */
const SCENES = {
  blank: ["#23172b", "", ""],
  coast: ["#e8763a", "M50 46a11 11 0 1 0 .1 0", "M14 60h72v16H14zM14 60l10-12 8 5 8 7z"],
  peaks: ["#3f7f9c", "M70 30a5 5 0 1 0 .1 0", "M14 76V62l18-22 13 16 9-9 32 24v5z"],
  city: ["#8a4a7d", "M28 30a5 5 0 1 0 .1 0", "M14 76V58h10v-8h9v14h7V38h11v18h8V46h10v14h8v-8h9v24z"],
};

/** A mounted slide, for a drawing of 100 × 100. */
export function Slide({ scene }: { scene: keyof typeof SCENES }): VNode {
  const [sky, sun, land] = SCENES[scene];
  return (
    <>
      <rect x="2" y="2" width="96" height="96" rx="7" fill="var(--cream)" stroke="#0005" />
      <path d="M14 24h72v52H14z" fill={sky} />
      <path d={sun} fill="#ffe3a3" />
      <path d={land} fill="#23172b" />
      <path d="M14 12h22v3H14zM14 85h46v2H14z" fill="#b8452a" />
    </>
  );
}
