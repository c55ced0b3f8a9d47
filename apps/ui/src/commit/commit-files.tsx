import type { ReactNode } from "react";
import { Virtuoso } from "react-virtuoso";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";

/** commit.css has the same height. */
const ROW_PX = 28;

interface Props {
  files: readonly { path: string; alsoYours: boolean }[];
  chosen: ReadonlySet<string>;
  onChange(chosen: ReadonlySet<string>): void;
}

export function CommitFiles({ files, chosen, onChange }: Props): ReactNode {
  const text = strings.commit;

  function toggle(path: string): void {
    const next = new Set(chosen);
    if (!next.delete(path)) next.add(path);
    onChange(next);
  }

  return (
    <section className="commit-files" aria-label={text.files}>
      <label className="checkbox">
        <input
          type="checkbox"
          checked={chosen.size === files.length}
          onChange={({ target }) => onChange(new Set(target.checked ? files.map(({ path }) => path) : []))}
        />
        {text.chosen(chosen.size, files.length)}
      </label>
      <Virtuoso
        style={{ height: files.length * ROW_PX }}
        tabIndex={-1}
        data={files}
        fixedItemHeight={ROW_PX}
        itemContent={(_, { path, alsoYours }) => (
          <label className="checkbox">
            <input type="checkbox" checked={chosen.has(path)} onChange={() => toggle(path)} />
            <span className="ellipsis" title={path}>
              <Literal text={path} />
            </span>
            {alsoYours && (
              <span className="tag" data-tone="warning" title={text.alsoYoursHelp}>
                {text.alsoYours}
              </span>
            )}
          </label>
        )}
      />
    </section>
  );
}
