import "./settings.css";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { AgentsSection } from "../agents/agents-section.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { DiagnosticsSection } from "../diagnostics/diagnostics-section.tsx";
import { ExtensionsSection } from "../extensions/extensions-section.tsx";
import { McpSection } from "../mcp/mcp-section.tsx";
import { MemorySection } from "../memory/memory-section.tsx";
import { ModelsSection } from "../models/models-section.tsx";
import { PermissionsSection } from "../permissions/permissions-section.tsx";
import { useSession } from "../session/context.ts";
import type { SettingsSection } from "../session/state.ts";
import { strings } from "../strings.ts";
import { SandboxSection } from "./sandbox-section.tsx";
import { UndoSection } from "./undo-section.tsx";

export function SettingsDialog({ section }: { section: SettingsSection }): ReactNode {
  const { showSettings } = useSession();
  const close = (): void => showSettings(null);
  return (
    <Dialog title={strings.settings.title} onClose={close}>
      <Tabs.Root
        className="settings"
        orientation="vertical"
        value={section}
        onValueChange={(value) => showSettings(value as SettingsSection)}
      >
        <Tabs.List>
          {Object.entries(strings.settings.sections).map(([value, name]) => (
            <Tabs.Trigger key={value} value={value}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {/* These two stay mounted, so that a look at another section loses nothing typed. */}
        <Tabs.Content value="model" forceMount hidden={section !== "model"}>
          <ModelsSection />
        </Tabs.Content>
        <Tabs.Content value="mcp" forceMount hidden={section !== "mcp"}>
          <McpSection isShown={section === "mcp"} />
        </Tabs.Content>
        <Tabs.Content value="agents">
          <AgentsSection />
        </Tabs.Content>
        <Tabs.Content value="permissions">
          <PermissionsSection />
        </Tabs.Content>
        <Tabs.Content value="sandbox">
          <SandboxSection />
        </Tabs.Content>
        <Tabs.Content value="undo">
          <UndoSection />
        </Tabs.Content>
        <Tabs.Content value="extensions">
          <ExtensionsSection />
        </Tabs.Content>
        <Tabs.Content value="memory">
          <MemorySection />
        </Tabs.Content>
        <Tabs.Content value="diagnostics">
          <DiagnosticsSection />
        </Tabs.Content>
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
