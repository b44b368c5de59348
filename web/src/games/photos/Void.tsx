import type { VNode } from "preact";
import { Heading } from "../../ui";
import { Slide } from "./Slide";
import { t } from "./texts";

export function Void(): VNode {
  return (
    <div class="photo-void stack center grow">
      <svg class="pop" viewBox="0 0 100 100" aria-hidden="true">
        <Slide scene="blank" />
      </svg>
      <Heading>{t.gone}</Heading>
      <p>{t.goneText}</p>
    </div>
  );
}
