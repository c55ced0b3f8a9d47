import type { McpServerInfo, MethodParams } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { Literal } from "../controls/literal.tsx";
import { Switch } from "../controls/switch.tsx";
import { strings } from "../strings.ts";

const text = strings.mcp;
const FILTERED_FROM = 10;

interface Props {
  server: McpServerInfo;
  onSet(change: Omit<MethodParams<"mcp.set">, "name">): void;
}

export function ToolList({ server: { tools, scope, status, readOnly }, onSet }: Props): ReactNode {
  const [query, setQuery] = useState("");
  const isFixed = scope === "workspace";
  const found = tools.filter(({ name, description }) =>
    `${name} ${description}`.toLowerCase().includes(query.toLowerCase()),
  );
  return (
    <>
      <div className="field">
        <label className="checkbox">
          <input
            type="checkbox"
            checked={readOnly}
            disabled={isFixed}
            onChange={() => onSet({ readOnly: !readOnly })}
          />
          {text.allReadOnly}
        </label>
        <small>{text.readOnlyHelp}</small>
      </div>
      {tools.length === 0 && status !== "ready" && <small>{text.toolsLater}</small>}
      {(tools.length >= FILTERED_FROM || query) && (
        <input
          className="input"
          type="search"
          aria-label={text.filter}
          placeholder={text.filter}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <ul className="server-tools" aria-label={text.tools}>
        {found.map(({ name, description, enabled, readOnly, claimsReadOnly }) => (
          <li key={name} className="profile-row">
            <Switch
              isOn={enabled}
              aria-label={text.use(name)}
              disabled={isFixed}
              onClick={() => onSet({ tool: name, enabled: !enabled })}
            />
            <div className="menu-text">
              <code>
                <Literal text={name} />
              </code>
              <small className="ellipsis" title={description}>
                {description}
              </small>
            </div>
            <label className="checkbox" title={claimsReadOnly ? text.claimsReadOnly : undefined}>
              <input
                type="checkbox"
                aria-label={text.markReadOnly(name)}
                checked={readOnly}
                disabled={isFixed}
                onChange={() => onSet({ tool: name, readOnly: !readOnly })}
              />
              <small>{text.readOnly}</small>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}
