import "./app.css";
import type { ReactNode } from "react";
import { useNativeMenus } from "../actions/use-native-menus.ts";
import { useShortcuts } from "../actions/use-shortcuts.ts";
import { ChatView } from "../chat/chat-view.tsx";
import { UnlockDialog } from "../keys/unlock-dialog.tsx";
import { Workbench } from "../layout/workbench.tsx";
import { FirstRun } from "../models/first-run.tsx";
import { useApp } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { ChatLibrary } from "../sidebar/chat-library.tsx";
import { strings } from "../strings.ts";
import { useFrame } from "./frame.ts";
import { Popups } from "./popups.tsx";
import { Loading, Screen, TokenNeeded } from "./screens.tsx";

function Loaded(): ReactNode {
  const needsModel = useApp((state) => state.info?.needsSetup && !selectOpenChat(state));
  const settings = useApp((state) => state.settings);
  const answerUnlock = useApp((state) => state.answerUnlock);
  return (
    <ChatLibrary>
      <Workbench>{needsModel ? <FirstRun /> : <ChatView />}</Workbench>
      {settings && <SettingsDialog section={settings} />}
      <Popups />
      {answerUnlock && <UnlockDialog onClose={answerUnlock} />}
    </ChatLibrary>
  );
}

export function App(): ReactNode {
  const { status, message } = useApp((state) => state.link);
  const isLoaded = useApp((state) => state.info !== null);
  const { registry } = useFrame();
  useShortcuts(registry);
  useNativeMenus(registry);
  if (status === "unauthorized") return <TokenNeeded reason="wrong" />;
  if (isLoaded) return <Loaded />;
  if (status === "failed") return <Screen title={strings.app.name} help={message ?? strings.app.failed} />;
  return <Loading text={strings.app.loading} />;
}
