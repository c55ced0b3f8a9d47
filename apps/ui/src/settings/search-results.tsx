import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { SettingsSection } from "../session/state.ts";
import { strings } from "../strings.ts";
import { namesIn, PreferenceGroups } from "./preference-groups.tsx";
import { groupsOf, SECTIONS } from "./sections.ts";

/** The settings, ready to change, and the sections that hold every word of the query. */
export function SearchResults({ query, onOpen }: { query: string; onOpen(section: SettingsSection): void }): ReactNode {
  const text = strings.preferences;
  const { sections: titles, keywords } = strings.settings;
  const words = query.toLocaleLowerCase().split(/\s+/);
  function matches(...texts: string[]): boolean {
    const all = texts.join(" ").toLocaleLowerCase();
    return words.every((word) => all.includes(word));
  }
  const sections = SECTIONS.filter((section) => matches(titles[section], keywords[section]));
  const groups = SECTIONS.flatMap(groupsOf);
  const names = new Set(
    groups.flatMap((group) =>
      namesIn(group).filter((name) =>
        matches(name, text.groups[group], text.fields[name].label, text.fields[name].help),
      ),
    ),
  );
  return (
    <section className="settings-page" aria-label={text.results}>
      {sections.length > 0 && (
        <div className="settings-links">
          {sections.map((section) => (
            <button key={section} type="button" className="button" onClick={() => onOpen(section)}>
              {titles[section]}
              <ChevronRight />
            </button>
          ))}
        </div>
      )}
      <PreferenceGroups
        groups={groups.filter((group) => namesIn(group).some((name) => names.has(name)))}
        only={names}
      />
      {!sections.length && !names.size && <p role="status">{text.noResults(query)}</p>}
    </section>
  );
}
