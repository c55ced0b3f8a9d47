import type { BrowseEffect, Effect, ExternalEffect } from "@tiller/protocol";
import { AppWindow, Plug, Puzzle, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";
import { Address } from "./address.tsx";
import { Arguments } from "./arguments.tsx";

const text = strings.effects;

export function WebSearch({ effect }: { effect: Extract<Effect, { kind: "search" }> }): ReactNode {
  return effect.queries.map((query, index) => (
    <div key={index} className="effect-path">
      <Search />
      <Literal text={query} />
      {index === 0 && <span className="tag">{effect.provider}</span>}
    </div>
  ));
}

export function Browsing({ effect }: { effect: BrowseEffect }): ReactNode {
  const { action, url, element, text: typed } = effect;
  const details = { [text.element]: element, [action === "select" ? text.choice : text.typed]: typed };
  return (
    <>
      <div className="effect-path">
        <AppWindow />
        {url ? <Address url={url} isPrivate={effect.private} /> : <small>{text.noPage}</small>}
      </div>
      {(element ?? typed) !== undefined && <Arguments json={JSON.stringify(details)} />}
      {effect.submit && <p className="effect-warning">{text.submits}</p>}
    </>
  );
}

export function ExternalCall({ effect }: { effect: ExternalEffect }): ReactNode {
  return (
    <>
      <div className="effect-path">
        {effect.source === "mcp" ? <Plug /> : <Puzzle />}
        <Literal text={effect.tool} />
        <small>{text.of[effect.source]}</small>
        <Literal text={effect.server} />
        {effect.readOnly && <span className="tag">{text.readOnly}</span>}
      </div>
      <Arguments json={effect.arguments} />
    </>
  );
}
