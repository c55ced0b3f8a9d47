import { Folder, FolderOpen, FolderX } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Menu, MenuAction, MenuChoice } from "../controls/menu.tsx";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { folderName, isScratch, shortPath } from "./paths.ts";
import { useBrowse } from "./use-browse.tsx";

const MAX_RECENT = 6;

export const FolderPicker = memo(function FolderPicker(): ReactNode {
  const { setWorkspace } = useSession();
  const info = useInfo();
  const chats = useApp((state) => state.chats);
  const workspace = useApp((state) => state.newChat.workspace);
  const { browse, dialog } = useBrowse(workspace, setWorkspace);

  const recent = [...new Set([workspace, info.defaultWorkspace, ...chats.map((chat) => chat.workspace)])]
    .filter((path): path is string => path !== null && !isScratch(path, info))
    .slice(0, MAX_RECENT);
  const name = workspace ? folderName(workspace, info) : strings.folders.none;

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
            onSelect={() => setWorkspace(path)}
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
      {dialog}
    </>
  );
});
