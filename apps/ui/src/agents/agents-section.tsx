import "../models/models.css";
import { type ReactNode, useCallback } from "react";
import { shortPath } from "../folders/paths.ts";
import { Pending } from "../requests/pending.tsx";
import { useFetched } from "../requests/use-fetched.ts";
import { useLookAgain } from "../requests/use-look-again.ts";
import { translated } from "../retold/translated.ts";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { Location } from "../settings/location.tsx";
import { spaced, strings } from "../strings.ts";

const text = strings.agents;

interface RowProps {
  file: { path: string; usable: boolean; problems: string[] };
  name: string;
  lines: string[];
  tag: string;
  isDefault?: boolean;
}

function Row({ file: { path, usable, problems }, name, lines, tag, isDefault }: RowProps): ReactNode {
  return (
    <li className="profile-row" aria-label={name} title={path}>
      <div className="menu-text">
        <strong>{name}</strong>
        {usable && lines.map((line, index) => <small key={index}>{line}</small>)}
        {problems.map((problem) => (
          <small key={problem} data-problem>
            {problem}
          </small>
        ))}
      </div>
      {!usable && (
        <span className="tag" data-tone="warning">
          {text.skipped}
        </span>
      )}
      {isDefault && (
        <span className="tag" data-tone="accent">
          {text.default}
        </span>
      )}
      <span className="tag">{tag}</span>
    </li>
  );
}

function Group({ title, help, children }: { title: string; help: string; children: ReactNode }): ReactNode {
  return (
    <section className="listing" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <small>{help}</small>
      </header>
      {children}
    </section>
  );
}

export function AgentsSection(): ReactNode {
  const { client } = useSession();
  const info = useInfo();
  const workspace = useApp(selectWorkspace);
  const load = useCallback(
    () => Promise.all([client.call("agents.list", {}), client.call("skills.list", { workspace })]),
    [client, workspace],
  );
  const { value, error } = useFetched(load, useLookAgain());
  if (!value) return <Pending text={text.loading} error={error} />;
  const [{ agents, defaultAgent, folder }, { skills, instructions, folders }] = value;
  const noFiles = workspace ? text.noInstructions : text.noFolder;
  return (
    <div className="settings-stack">
      <Group title={text.profiles} help={text.profilesHelp}>
        <ul className="profile-list">
          {agents.map((agent) => (
            <Row
              key={agent.path}
              file={agent}
              name={agent.name}
              lines={[translated(agent.description), text.tools(agent.tools)]}
              tag={text.sources[agent.source]}
              isDefault={agent.name === defaultAgent}
            />
          ))}
        </ul>
        <Location label={text.addProfile} path={folder} />
      </Group>
      <Group title={text.skills} help={spaced(text.skillsHelp, skills.length === 0 && text.noSkills)}>
        <ul className="profile-list">
          {skills.map((skill) => (
            <Row
              key={skill.path}
              file={skill}
              name={skill.name}
              lines={[skill.description]}
              tag={text.sources[skill.source]}
            />
          ))}
        </ul>
        <Location label={text.addSkill} path={folders.global} />
        {folders.workspace && <Location label={text.addFolderSkill} path={folders.workspace} />}
      </Group>
      <Group title={text.instructions} help={spaced(text.instructionsHelp, instructions.length === 0 && noFiles)}>
        <ul className="profile-list">
          {instructions.map((file) => (
            <Row
              key={file.path}
              file={file}
              name={shortPath(file.path, info)}
              lines={[]}
              tag={text.bytes(file.bytes)}
            />
          ))}
        </ul>
      </Group>
    </div>
  );
}
