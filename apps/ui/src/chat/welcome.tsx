import "./welcome.css";
import type { FolderKind } from "@tiller/protocol";
import { CornerDownRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Screen } from "../app/screens.tsx";
import { folderName, isScratch } from "../folders/paths.ts";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { NEW_CHAT, selectWorkspace } from "../session/state.ts";
import { strings } from "../strings.ts";
import { suggestionsFor } from "./suggestions.ts";

/** The empty chat. `agent` is that of a chat which exists already. */
export function Welcome({ agent }: { agent?: string | null | undefined }): ReactNode {
  const { client, composer } = useSession();
  const info = useInfo();
  const workspace = useApp(selectWorkspace);
  const folder = workspace && !isScratch(workspace, info) ? workspace : undefined;
  const chosen = useApp((state) => (state.openId === NEW_CHAT ? state.newAgent : agent));
  const isInSettings = useApp((state) => state.settings !== null);
  const [found, setFound] = useState<{ kind: FolderKind; defaultAgent: string }>();
  useEffect(() => {
    if (isInSettings) return;
    let isCurrent = true;
    const looked = folder ? client.call("folders.kind", { path: folder }) : { kind: "empty" as const };
    Promise.all([looked, client.call("agents.list", {})]).then(
      ([{ kind }, { defaultAgent }]) => isCurrent && setFound({ kind, defaultAgent }),
      // Sending a message says what is wrong with the folder.
      () => isCurrent && setFound(undefined),
    );
    return () => {
      isCurrent = false;
    };
  }, [client, folder, isInSettings]);

  const { suggestions, suggestionsLabel } = strings.preferences;
  const help = folder ? strings.chat.welcomeIn(folderName(folder, info)) : strings.chat.welcomeScratch;
  return (
    <Screen title={strings.chat.welcome} help={help}>
      {/* biome-ignore lint/a11y/useSemanticElements: these are actions, not the fields of a form */}
      <div className="welcome-tasks" role="group" aria-label={suggestionsLabel}>
        {found &&
          suggestionsFor(chosen ?? found.defaultAgent, found.kind).map((task) => (
            <button key={task} type="button" onClick={() => composer.insert(suggestions[task])}>
              <CornerDownRight />
              {suggestions[task]}
            </button>
          ))}
      </div>
    </Screen>
  );
}
