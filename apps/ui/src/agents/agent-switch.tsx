import { Bot, Settings } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Menu, MenuAction, MenuChoice } from "../controls/menu.tsx";
import { useCall } from "../requests/use-call.ts";
import { useLookAgain } from "../requests/use-look-again.ts";
import { translated } from "../retold/translated.ts";
import { useApp, useSession } from "../session/context.ts";
import { NEW_CHAT } from "../session/state.ts";
import { strings } from "../strings.ts";

const text = strings.agents;

export const AgentSwitch = memo(function AgentSwitch({ agent }: { agent: string | undefined }): ReactNode {
  const { store, newChat, showSettings } = useSession();
  const { value } = useCall("agents.list", {}, useLookAgain());
  const isNew = useApp((state) => state.openId === NEW_CHAT);
  const chosen = useApp((state) => (isNew ? state.newAgent : agent));
  if (!value) return null;
  const current = chosen ?? value.defaultAgent;

  function choose(name: string): void {
    if (name === current) return;
    if (!isNew) newChat();
    store.setState({ newAgent: name, problem: isNew ? null : { message: text.started(name), isCalm: true } });
  }

  return (
    <Menu icon={Bot} text={current} label={text.agent(current)} value={current} priority="low">
      {!isNew && <p className="menu-title">{text.startsNew}</p>}
      {value.agents
        .filter(({ usable }) => usable)
        .map(({ name, description }) => (
          <MenuChoice
            key={name}
            value={name}
            name={name}
            help={translated(description)}
            onSelect={() => choose(name)}
          />
        ))}
      <MenuAction icon={Settings} name={text.manage} onSelect={() => showSettings("agents")} />
    </Menu>
  );
});
