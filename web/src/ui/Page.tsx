import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Cell, useCell } from "../core";
import { common, app as t } from "../i18n";
import { AvatarGroup } from "./Avatar";
import { LinkButton } from "./Button";
import { classes } from "./classes";
import { Heading } from "./Heading";
import { Icon } from "./Icon";
import { LanguageChoice } from "./LanguageChoice";
import { Logo } from "./Logo";

/** Stands before every page's title. */
export const titlePrefix = new Cell("");

export function useTitle(title: string): void {
  const prefix = useCell(titlePrefix);
  useEffect(() => {
    document.title = [prefix, title, "Parlour"].filter(Boolean).join(" · ");
  }, [prefix, title]);
}

interface PageProps {
  title: string;
  /** Where the arrow leads, such as `#/packs`; home by default. */
  back?: string;
  wide?: boolean;
  /** Shown above the title, which is then centred. */
  art?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every page outside a room. */
export function Page({ title, back = "#/", wide, art, children }: PageProps): VNode {
  useTitle(title);
  return (
    <div class="frame">
      <header class="bar">
        <a class="button round quiet" href={back} aria-label={common.back}>
          <Icon name="back" />
        </a>
        <a class="home-link" href="#/">
          <Logo />
        </a>
        <LanguageChoice />
      </header>
      <main class={classes("page stack", wide && "wide")}>
        {art && <div class="page-art pop">{art}</div>}
        <Heading focusKey={title} class={classes(Boolean(art) && "center")}>
          {title}
        </Heading>
        {children}
      </main>
    </div>
  );
}

/** A page that can only say why there is nothing here. */
export function DeadEnd({ title }: { title: string }): VNode {
  return (
    <Page
      title={title}
      art={
        <div class="dead-end">
          <AvatarGroup avatars={[55]} />
        </div>
      }
    >
      <LinkButton kind="primary" href="#/">
        {t.home}
      </LinkButton>
    </Page>
  );
}
