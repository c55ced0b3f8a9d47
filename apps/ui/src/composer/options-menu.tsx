import type { ChatOptions } from "@tiller/protocol";
import { SlidersHorizontal } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Menu, MenuChoice, MenuGroup } from "../controls/menu.tsx";
import { useApp, useInfo, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";

const text = strings.options;

export const OptionsMenu = memo(function OptionsMenu({
  chatId,
  options,
}: {
  chatId: string;
  options: ChatOptions;
}): ReactNode {
  const { client, store, attempt } = useSession();
  const { defaultOptions } = useInfo();
  const chosen = useApp((state) => (chatId === NEW_CHAT ? state.newOptions : options));
  function choose(change: ChatOptions): void {
    if (chatId === NEW_CHAT) store.setState({ newOptions: { ...chosen, ...change } });
    else void attempt(() => client.call("chats.setOptions", { chatId, ...change }));
  }
  return (
    <Menu icon={SlidersHorizontal} label={text.label}>
      {(["acceptance", "subagents"] as const).map((option) => (
        <MenuGroup key={option} title={text[option].title} value={chosen[option] ?? defaultOptions[option]}>
          {Object.entries(text[option].choices).map(([value, choice]) => (
            <MenuChoice key={value} value={value} {...choice} onSelect={() => choose({ [option]: value })} />
          ))}
        </MenuGroup>
      ))}
    </Menu>
  );
});
