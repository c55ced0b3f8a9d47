import type { Rule } from "@tiller/protocol";
import { Ban, Check, ChevronRight, Folder, Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { Switch } from "../controls/switch.tsx";
import { folderName, isScratch, shortPath } from "../folders/paths.ts";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { GrantPhrase } from "./grant-phrase.tsx";

const MAX_COMMAND_CHARS = 1000;
const text = strings.permissions;

function RuleRow({ rule, onRemove }: { rule: Rule; onRemove(): void }): ReactNode {
  const { decision, grant, chatId } = rule;
  const title = useApp((state) => state.chats.find(({ id }) => id === chatId)?.title);
  const id = useId();
  return (
    <li data-decision={decision}>
      {decision === "allow" ? <Check /> : <Ban />}
      <div id={id}>
        <p>
          {text.decision[decision]}
          {strings.punctuation.space}
          <GrantPhrase grant={grant} decision={decision} />
        </p>
        <small className="ellipsis">{chatId === null ? text.everyChat : text.oneChat(title)}</small>
      </div>
      {/* Rows move up when one goes, so the second half of a double click must not remove the next. */}
      <IconButton
        icon={Trash2}
        label={text.remove}
        aria-describedby={id}
        onClick={({ detail }) => detail < 2 && onRemove()}
      />
    </li>
  );
}

export function FolderRules({ path, startsOpen }: { path: string; startsOpen: boolean }): ReactNode {
  const { client, loadPermissions } = useSession();
  const info = useInfo();
  const permissions = useApp((state) => state.permissions);
  const [isOpen, setOpen] = useState(startsOpen);
  const [command, setCommand] = useState("");
  const { error, run } = useRequest();
  const id = useId();
  const rules = permissions.rules.filter(({ workspace }) => workspace === path);
  const trusted = permissions.workspaces.some((workspace) => workspace.path === path && workspace.trusted);

  function change(request: () => Promise<unknown>): void {
    void run(() => request().finally(loadPermissions));
  }

  return (
    <section className="folder-rules" aria-label={folderName(path, info)}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Folder />
        <strong className="ellipsis">{folderName(path, info)}</strong>
        <small className="ellipsis" title={path}>
          {!isScratch(path, info) && shortPath(path, info)}
        </small>
        <span className="tag">{text.ruleCount(rules.length)}</span>
        <ChevronRight className="chevron" />
      </button>
      {isOpen && (
        <>
          {rules.length === 0 ? (
            <div className="no-rules">
              <p>{text.empty}</p>
              <small>{text.emptyHelp}</small>
            </div>
          ) : (
            <ul aria-label={text.rules}>
              {rules.map((rule) => (
                <RuleRow
                  key={rule.id}
                  rule={rule}
                  onRemove={() => change(() => client.call("rules.remove", { ruleId: rule.id }))}
                />
              ))}
            </ul>
          )}
          <form
            className="field"
            onSubmit={(event) => {
              event.preventDefault();
              change(() => client.call("rules.deny", { workspace: path, command }).then(() => setCommand("")));
            }}
          >
            <label htmlFor={`${id}-deny`}>{text.deny}</label>
            <div className="actions">
              <input
                id={`${id}-deny`}
                className="input"
                placeholder={text.denyPlaceholder}
                autoComplete="off"
                spellCheck={false}
                maxLength={MAX_COMMAND_CHARS}
                value={command}
                onChange={(event) => setCommand(event.target.value)}
              />
              <button type="submit" className="button" disabled={!command.trim()}>
                {text.add}
              </button>
            </div>
            {error && <Callout tone="error" text={error} />}
          </form>
          <div className="trust">
            <div className="field">
              <label htmlFor={`${id}-trust`}>{text.trust}</label>
              <small id={`${id}-help`}>{text.trustHelp}</small>
            </div>
            <Switch
              id={`${id}-trust`}
              isOn={trusted}
              aria-describedby={`${id}-help`}
              onClick={() => change(() => client.call("workspaces.trust", { workspace: path, trusted: !trusted }))}
            />
          </div>
        </>
      )}
    </section>
  );
}
