import { Folder, FolderOpen, FolderX } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { Menu, MenuAction, MenuChoice } from "../controls/menu.tsx";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { FolderDialog } from "./folder-dialog.tsx";
import { folderName, isScratch, shortPath } from "./paths.ts";

const MAX_RECENT = 6;

export const FolderPicker = memo(function FolderPicker(): ReactNode {
  const { setWorkspace, attempt } = useSession();
  const info = useInfo();
  const chats = useApp((state) => state.chats);
  const workspace = useApp((state) => state.newChat.workspace);
  const [isBrowsing, setBrowsing] = useState(false);

  const recent = [...new Set([workspace, info.defaultWorkspace, ...chats.map((chat) => chat.workspace)])]
    .filter((path): path is string => path !== null && !isScratch(path, info))
    .slice(0, MAX_RECENT);
  const name = workspace ? folderName(workspace, info) : strings.folders.none;

  function choose(path: string | null): void {
    setBrowsing(false);
    if (path) setWorkspace(path);
  }

  function browse(): void {
    const pickFolder = window.tiller?.pickFolder;
    if (pickFolder) void attempt(async () => choose(await pickFolder(workspace)));
    else setBrowsing(true);
  }

  return (
    <>
      <Menu icon={Folder} text={name} label={strings.folders.button(name)} value={workspace ?? ""}>
        {recent.map((path) => (
          <MenuChoice
            key={path}
            value={path}
            icon={Folder}
            name={folderName(path, info)}
            help={shortPath(path, info)}
            onSelect={() => choose(path)}
          />
        ))}
        <MenuChoice
          value=""
          icon={FolderX}
          name={strings.folders.none}
          help={strings.folders.noneHelp}
          onSelect={() => setWorkspace(null)}
        />
        <MenuAction icon={FolderOpen} name={strings.folders.browse} onSelect={browse} />
      </Menu>
      {isBrowsing && <FolderDialog startIn={workspace} onClose={choose} />}
    </>
  );
});
