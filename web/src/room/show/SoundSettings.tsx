import type { VNode } from "preact";
import { useCell } from "../../core";
import { muted, narrate, play, Stepper, Toggle } from "../../ui";
import { setVolume, volumes } from "../../ui/sound";
import { setMuted } from "../frame/announcements";
import type { Scene } from "../scene";
import { show, t } from "../texts";
import { shareOf, speakerOf } from "./speaker";

const TENTHS = 10;
/** What lets the new volume be heard. The music is playing anyway. */
const SAMPLES = { music: () => {}, effects: () => play("join"), narrator: () => narrate(show.sample) };

/** The switch and the volumes, on a device that may play. Any other says which one does. */
export function SoundSettings(scene: Scene): VNode {
  const [isMuted, levels] = [useCell(muted), useCell(volumes)];
  const share = shareOf(scene);
  if (share === "nothing") {
    const isOnTv = speakerOf(scene.room)?.role === "tv";
    return <p class="muted small">{scene.tv ? show.onFirstTv : isOnTv ? show.onTv : show.onHosts}</p>;
  }
  const parts = share === "all" ? (["music", "effects", "narrator"] as const) : (["effects"] as const);
  return (
    <>
      <Toggle label={t.sound} value={!isMuted} onChange={(on) => setMuted(scene.tv, !on)} />
      {!isMuted &&
        parts.map((part) => (
          <Stepper
            key={part}
            label={show[part]}
            hint={part === "narrator" ? show.narratorHint : undefined}
            min={0}
            max={TENTHS}
            value={Math.round(levels[part] * TENTHS)}
            onChange={(tenths) => {
              setVolume(part, tenths / TENTHS);
              SAMPLES[part]();
            }}
          />
        ))}
    </>
  );
}
