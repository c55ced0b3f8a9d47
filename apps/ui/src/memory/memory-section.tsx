import "./memory.css";
import type { Lesson } from "@tiller/protocol";
import { Lightbulb } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { folderName, shortPath } from "../folders/paths.ts";
import { Pending } from "../requests/pending.tsx";
import { useCall } from "../requests/use-call.ts";
import { useApp, useInfo } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { spaced, strings } from "../strings.ts";
import { LessonRow } from "./lesson-row.tsx";

const text = strings.memory;

function matches({ text, workspace }: Lesson, query: string): boolean {
  const haystack = `${text} ${workspace}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

export function MemorySection(): ReactNode {
  const info = useInfo();
  const current = useApp(selectWorkspace);
  const [query, setQuery] = useState("");
  const [version, setVersion] = useState(0);
  const { value, error } = useCall("memory.list", {}, version);

  if (!value) return <Pending text={text.loading} error={error} />;
  const { lessons, store, pending } = value;
  const byId = new Map(lessons.map((lesson) => [lesson.id, lesson]));
  const found = lessons.filter((lesson) => matches(lesson, query));
  const folders = [...Map.groupBy(found, ({ workspace }) => workspace)].sort(
    ([one], [other]) => Number(other === current) - Number(one === current) || one.localeCompare(other),
  );
  return (
    <div className="settings-stack">
      <p>{spaced(text.help, store === "postgres" && text.shared)}</p>
      {pending ? <Callout tone="info" text={text.pending(pending)} /> : null}
      {lessons.length === 0 ? (
        <div className="no-lessons">
          <Lightbulb />
          <h3>{text.empty}</h3>
          <p>{text.emptyHelp}</p>
        </div>
      ) : (
        <input
          className="input"
          type="search"
          aria-label={text.search}
          placeholder={text.search}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      {lessons.length > 0 && found.length === 0 && <Callout tone="info" text={text.noMatch} />}
      {folders.map(([path, ofFolder]) => (
        <section key={path} className="lessons" aria-label={folderName(path, info)}>
          <header>
            <h3>{store === "sqlite" ? folderName(path, info) : path}</h3>
            {store === "sqlite" && <small className="ellipsis">{shortPath(path, info)}</small>}
          </header>
          <ul>
            {ofFolder.map((lesson) => (
              <LessonRow
                key={lesson.id}
                lesson={lesson}
                opposites={lesson.contradicts.flatMap((id) => byId.get(id) ?? [])}
                onChanged={() => setVersion((last) => last + 1)}
              />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
