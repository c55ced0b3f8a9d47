import type { FileChange } from "@tiller/protocol";
import { SquareArrowRight, SquareDot, SquareMinus, SquarePlus } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useRef } from "react";
import { Virtuoso, type VirtuosoHandle } from "react-virtuoso";
import { Literal } from "../controls/literal.tsx";
import { DiffCounts } from "../effects/diff.tsx";
import { strings } from "../strings.ts";

/** changes.css has the same height. */
const ROW_PX = 28;
const ICONS = { created: SquarePlus, changed: SquareDot, deleted: SquareMinus, moved: SquareArrowRight };
const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, Home: -Infinity, End: Infinity };
const text = strings.changes;

function FileLine({ file }: { file: FileChange }): ReactNode {
  const Icon = ICONS[file.change];
  const tags: [label: string | false | undefined, tone?: string][] = [
    [file.type !== "text" && text.type[file.type]],
    [file.mode && text.mode],
    [file.uncertain && !file.undone && text.uncertain, "warning"],
    [file.gap && text.gap, "bad"],
    [file.kept && !file.undone && text.kept, "accent"],
    [file.undone && text.undone],
  ];
  return (
    <>
      <Icon role="img" aria-label={text.kind[file.change]} data-change={file.change} />
      <span className="ellipsis" title={file.path}>
        <Literal text={file.path} />
        {file.movedFrom && (
          <small>
            {" "}
            {text.from} <Literal text={file.movedFrom} />
          </small>
        )}
      </span>
      {tags.map(
        ([label, tone]) =>
          label && (
            <span key={label} className="tag" data-tone={tone}>
              {label}
            </span>
          ),
      )}
      {file.added + file.removed > 0 && <DiffCounts added={file.added} removed={file.removed} />}
    </>
  );
}

interface Props {
  files: readonly FileChange[];
  selected: FileChange;
  onSelect(path: string): void;
}

export function FileList({ files, selected, onSelect }: Props): ReactNode {
  const list = useRef<VirtuosoHandle>(null);
  const id = useId();
  const position = files.indexOf(selected);

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = Math.min(files.length - 1, Math.max(0, position + step));
    onSelect((files[index] ?? selected).path);
    list.current?.scrollIntoView({ index });
  }

  return (
    <Virtuoso<FileChange>
      ref={list}
      className="file-list"
      role="listbox"
      aria-label={text.files}
      aria-activedescendant={`${id}${position}`}
      style={{ height: files.length * ROW_PX }}
      data={files}
      fixedItemHeight={ROW_PX}
      increaseViewportBy={4 * ROW_PX}
      computeItemKey={(_, file) => file.path}
      onKeyDown={onKeyDown}
      itemContent={(index, file) => (
        // biome-ignore lint/a11y: the list has the focus and takes the keys.
        <div
          id={`${id}${index}`}
          role="option"
          aria-selected={file === selected}
          aria-posinset={index + 1}
          aria-setsize={files.length}
          data-undone={file.undone}
          onClick={() => onSelect(file.path)}
        >
          <FileLine file={file} />
        </div>
      )}
    />
  );
}
