import { PREFERENCE_GROUPS, type PreferenceGroup, type PreferenceName } from "@tiller/protocol";
import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { strings } from "../strings.ts";
import { PreferenceRow } from "./preference-row.tsx";
import { usePreferences } from "./use-preferences.ts";

export const namesIn = (group: PreferenceGroup): PreferenceName[] =>
  Object.keys(PREFERENCE_GROUPS[group]) as PreferenceName[];

interface Props {
  groups: readonly PreferenceGroup[];
  /** For a search. */
  only?: ReadonlySet<PreferenceName>;
}

export function PreferenceGroups({ groups, only }: Props): ReactNode {
  const text = strings.preferences;
  const { list, error, load } = usePreferences();
  if (!groups.length) return null;
  if (!list && !error) return <Callout tone="busy" text={text.loading} />;
  if (!list || list.problem)
    return (
      <Callout tone="error" text={list?.problem ?? error}>
        <button type="button" className="button small" onClick={load}>
          {text.retry}
        </button>
      </Callout>
    );
  return groups.map((group) => (
    <section key={group} className="preferences">
      <h3>{text.groups[group]}</h3>
      {namesIn(group)
        .filter((name) => only?.has(name) ?? true)
        .map((name) => (
          <PreferenceRow key={name} name={name} preference={list.settings[name]} />
        ))}
    </section>
  ));
}
