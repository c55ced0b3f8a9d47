import type { Access, CommandEffect } from "@tiller/protocol";
import { Globe, type LucideIcon, Shield, ShieldOff } from "lucide-react";
import type { ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { leadIn, strings } from "../strings.ts";
import { PlaceName } from "./place.tsx";

/** Past these, the end of a command may be out of view. */
const LONG_COMMAND = { lines: 5, chars: 400 };
const ICONS: Record<Access, LucideIcon> = { sandbox: Shield, network: Globe, host: ShieldOff };

/** Where the command runs comes first, so that a long one cannot push it out of view. */
export function Command({ effect }: { effect: CommandEffect }): ReactNode {
  const { command, access } = effect;
  const lines = command.split("\n").length;
  const text = strings.effects;
  const Icon = ICONS[access];
  return (
    <>
      <div className="command-access" data-access={access}>
        <Icon />
        <p>
          <strong>{leadIn(text.access[access])}</strong>
          {text.accessHelp[access]}
        </p>
        {effect.job && <span className="tag">{text.job}</span>}
        {effect.class === "unparsed" && (
          <span className="tag" data-tone="warning">
            {text.unparsed}
          </span>
        )}
        {effect.class === "destructive" && (
          <span className="tag" data-tone="bad">
            {text.destructive}
          </span>
        )}
        {effect.class === "destructive" && (
          <span className="tag" data-tone={effect.undoable ? undefined : "bad"}>
            {effect.undoable ? text.undoable : text.notAllUndoable}
          </span>
        )}
      </div>
      {(lines > LONG_COMMAND.lines || command.length > LONG_COMMAND.chars) && (
        <p className="effect-remark">{text.commandSize(lines, command.length)}</p>
      )}
      <figure className="command" aria-label={text.command}>
        <Literal text={command} />
      </figure>
      {(["reads", "writes"] as const).flatMap((use) =>
        effect[use].map((place, index) => (
          <div key={`${use}:${index}`} className="effect-path command-path">
            <small>{text[use]}</small>
            <PlaceName place={place} />
          </div>
        )),
      )}
    </>
  );
}
