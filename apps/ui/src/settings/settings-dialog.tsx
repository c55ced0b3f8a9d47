import "./settings.css";
import { Tabs } from "radix-ui";
import { Fragment, type ReactNode, useState } from "react";
import { AgentsSection } from "../agents/agents-section.tsx";
import { AppearanceSection } from "../appearance/appearance-section.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { VERBATIM } from "../controls/fields.tsx";
import { DiagnosticsSection } from "../diagnostics/diagnostics-section.tsx";
import { ExtensionsSection } from "../extensions/extensions-section.tsx";
import { KeysSection } from "../keys/keys-section.tsx";
import { McpSection } from "../mcp/mcp-section.tsx";
import { MemorySection } from "../memory/memory-section.tsx";
import { ModelsSection } from "../models/models-section.tsx";
import { PermissionsSection } from "../permissions/permissions-section.tsx";
import { useSession } from "../session/context.ts";
import type { SettingsSection } from "../session/state.ts";
import { strings } from "../strings.ts";
import { PreferenceGroups } from "./preference-groups.tsx";
import { SandboxSection } from "./sandbox-section.tsx";
import { SearchResults } from "./search-results.tsx";
import { AREAS, groupsOf, SECTIONS } from "./sections.ts";
import { UndoSection } from "./undo-section.tsx";
import { PreferencesContext, useLoadedPreferences, usePreferences } from "./use-preferences.ts";

/** These stay mounted, so that a look at another section loses nothing typed. */
const KEPT: readonly SettingsSection[] = ["model", "mcp"];
/** These end in a list of any length, so their settings come first. */
const LONG: readonly SettingsSection[] = ["agents", "memory", "permissions", "diagnostics"];

function Page({ section, isShown }: { section: SettingsSection; isShown: boolean }): ReactNode {
  const { changes } = usePreferences();
  const groups = <PreferenceGroups groups={groupsOf(section)} />;
  const pages: Record<SettingsSection, ReactNode> = {
    appearance: <AppearanceSection />,
    model: <ModelsSection />,
    defaults: <p>{strings.preferences.profileFirst}</p>,
    limits: null,
    agents: <AgentsSection key={changes} />,
    tools: null,
    mcp: <McpSection isShown={isShown} />,
    extensions: <ExtensionsSection />,
    memory: <MemorySection key={changes} />,
    permissions: <PermissionsSection />,
    sandbox: <SandboxSection key={changes} />,
    keys: <KeysSection />,
    undo: <UndoSection key={changes} />,
    diagnostics: <DiagnosticsSection />,
  };
  const isListLong = LONG.includes(section);
  return (
    <>
      {isListLong && groups}
      {pages[section]}
      {!isListLong && groups}
    </>
  );
}

export function SettingsDialog({ section }: { section: SettingsSection }): ReactNode {
  const { showSettings } = useSession();
  const text = strings.preferences;
  const preferences = useLoadedPreferences();
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const shown = query ? "" : section;
  function open(chosen: SettingsSection): void {
    setTyped("");
    showSettings(chosen);
  }
  return (
    <Dialog title={strings.settings.title} onClose={() => showSettings(null)}>
      <Tabs.Root
        className="settings"
        orientation="vertical"
        value={shown}
        // Tabbing from the search box to its results must not end the search.
        activationMode={query ? "manual" : "automatic"}
        onValueChange={(value) => open(value as SettingsSection)}
      >
        <div className="settings-nav">
          <input
            {...VERBATIM}
            type="search"
            className="input"
            aria-label={text.search}
            placeholder={text.search}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Tabs.List aria-label={text.sections}>
            {Object.entries(AREAS).map(([area, sections]) => (
              <Fragment key={area}>
                <small className="settings-area" aria-hidden>
                  {text.areas[area as keyof typeof AREAS]}
                </small>
                {sections.map((value) => (
                  <Tabs.Trigger
                    key={value}
                    value={value}
                    // Focus alone leaves a tab that is partly in sight where it is.
                    onFocus={({ target }) => target.scrollIntoView({ block: "nearest", inline: "nearest" })}
                  >
                    {strings.settings.sections[value]}
                  </Tabs.Trigger>
                ))}
              </Fragment>
            ))}
          </Tabs.List>
        </div>
        <PreferencesContext value={preferences}>
          {query && <SearchResults query={query} onOpen={open} />}
          {SECTIONS.map((value) => (
            <Tabs.Content
              key={value}
              className="settings-page"
              value={value}
              hidden={value !== shown}
              {...(KEPT.includes(value) && { forceMount: true })}
            >
              <Page section={value} isShown={value === shown} />
            </Tabs.Content>
          ))}
        </PreferencesContext>
      </Tabs.Root>
    </Dialog>
  );
}

export function SettingsButton(): ReactNode {
  const { showSettings } = useSession();
  return (
    <button type="button" className="button" onClick={() => showSettings("model")}>
      {strings.transcript.modelSettings}
    </button>
  );
}
