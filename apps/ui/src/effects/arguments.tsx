import type { ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";

/** Deeper than this there is no width left, and the rest is shown as JSON. */
const MAX_DEPTH = 4;

function Value({ value, depth }: { value: unknown; depth: number }): ReactNode {
  if (typeof value === "string" && value) return <Literal text={value} />;
  if (typeof value !== "object" && typeof value !== "string") return <span className="scalar">{String(value)}</span>;
  if (value === null) return <span className="scalar">null</span>;
  const entries = Object.entries(value);
  if (entries.length === 0) return <small>{strings.effects.empty}</small>;
  if (depth >= MAX_DEPTH) return <Literal text={JSON.stringify(value)} />;
  if (Array.isArray(value)) {
    return (
      <ol>
        {value.map((item, index) => (
          <li key={index}>
            <Value value={item} depth={depth + 1} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl>
      {entries.map(([name, item]) => (
        <div key={name}>
          <dt>
            <Literal text={name} />
          </dt>
          <dd>
            <Value value={item} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

/** All that a tool is given, with nothing left out. */
export function Arguments({ json }: { json: string }): ReactNode {
  return (
    <div className="arguments">
      {json === "{}" ? <small>{strings.effects.noArguments}</small> : <Value value={parse(json)} depth={0} />}
    </div>
  );
}
