import "./effects.css";
import type { DeleteEffect, Effect } from "@tiller/protocol";
import { CircleStop, FileInput, FilePen, FileText, Globe, Trash2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";
import { Address } from "./address.tsx";
import { Command } from "./command.tsx";
import { Diff, DiffCounts } from "./diff.tsx";
import { OpensFilesContext, PlaceName } from "./place.tsx";
import { Browsing, ExternalCall, WebSearch } from "./reach.tsx";

const text = strings.effects;

function Deletion({ effect }: { effect: DeleteEffect }): ReactNode {
  const { isFolder, files, sample, undoable } = effect;
  return (
    <>
      <div className="effect-path">
        <Trash2 />
        <PlaceName place={effect} />
        <span className="tag">{isFolder ? text.deleteFolder(files) : text.delete}</span>
        <span className="tag" data-tone={undoable ? undefined : "bad"}>
          {undoable ? text.undoable : text.permanent}
        </span>
      </div>
      {isFolder && sample.length > 0 && (
        <ul className="effect-sample">
          {sample.map((path) => (
            <li key={path}>
              <Literal text={path} />
            </li>
          ))}
          {files > sample.length && (
            <li>
              <small>{text.moreFiles(files - sample.length)}</small>
            </li>
          )}
        </ul>
      )}
    </>
  );
}

function content(effect: Effect): ReactNode {
  switch (effect.kind) {
    case "read":
      return (
        <div className="effect-path">
          <FileText />
          <PlaceName place={effect} />
        </div>
      );
    case "write": {
      // What a download holds is not known beforehand.
      const isKnown = effect.afterHash !== "";
      return (
        <>
          <div className="effect-path">
            <FilePen />
            <PlaceName place={effect} />
            {effect.beforeHash === null && <span className="tag">{text.newFile}</span>}
            {isKnown && <DiffCounts added={effect.added} removed={effect.removed} />}
          </div>
          {isKnown && <Diff effect={effect} />}
        </>
      );
    }
    case "delete":
      return <Deletion effect={effect} />;
    case "move":
      return (
        <div className="effect-path">
          <FileInput />
          <PlaceName place={effect} />
          <small>{text.movesTo}</small>
          <PlaceName place={effect.to} />
        </div>
      );
    case "command":
      return <Command effect={effect} />;
    case "stop":
      return (
        <div className="effect-path">
          <CircleStop />
          <Literal text={effect.name} />
          {effect.pid !== undefined && <span className="tag">{text.process(effect.pid)}</span>}
          <span className="tag" data-tone={effect.ours ? undefined : "warning"}>
            {effect.ours ? text.ours : text.notOurs}
          </span>
        </div>
      );
    case "search":
      return <WebSearch effect={effect} />;
    case "fetch":
      return (
        <div className="effect-path">
          <Globe />
          <Address url={effect.url} isPrivate={effect.private} />
        </div>
      );
    case "browse":
      return <Browsing effect={effect} />;
    case "external":
      return <ExternalCall effect={effect} />;
    case "question":
      return <p className="effect-remark">{effect.question}</p>;
    default:
      return effect satisfies never;
  }
}

interface Props {
  effects: readonly Effect[];
  /** Not in an approval, whose keys must lead straight to its answers. */
  opensFiles?: boolean;
}

/** What a call would do or did. Approvals and tool cards both show it through this. */
export const Effects = memo(function Effects({ effects, opensFiles = false }: Props): ReactNode {
  return effects.map((effect, index) => (
    <div key={index} className="effect">
      <OpensFilesContext value={opensFiles}>{content(effect)}</OpensFilesContext>
    </div>
  ));
});
