import "./models.css";
import { EFFORTS } from "@tiller/protocol";
import { Box, Gauge, Settings } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Menu, MenuAction, MenuChoice } from "../controls/menu.tsx";
import { useApp, useSession } from "../session/context.ts";
import { selectEffort, selectProfile } from "../session/models.ts";
import { strings } from "../strings.ts";
import { describeProfile } from "./describe.ts";

const { switch: text, efforts } = strings.models;

export const ModelSwitch = memo(function ModelSwitch(): ReactNode {
  const { models, attempt, showSettings } = useSession();
  const { profiles } = useApp((state) => state.profiles);
  const current = useApp(selectProfile);
  const effort = useApp(selectEffort);
  const name = current?.name ?? text.none;
  const effective = effort ?? current?.effort;
  return (
    <div className="model-switch">
      <Menu icon={Box} text={name} label={text.model(name)} value={current?.id ?? ""} fits>
        {profiles
          .filter(({ enabled }) => enabled)
          .map((profile) => (
            <MenuChoice
              key={profile.id}
              value={profile.id}
              name={profile.name}
              help={describeProfile(profile)}
              onSelect={() => profile !== current && void attempt(() => models.choose(profile.id, effort))}
            />
          ))}
        <MenuAction icon={Settings} name={text.manage} onSelect={() => showSettings("model")} />
      </Menu>
      {current && (
        <Menu
          icon={Gauge}
          text={effective ? efforts[effective] : text.effortUnset}
          label={text.effort(effective ? efforts[effective] : text.effortDefault)}
          value={effort ?? ""}
          priority="low"
          fits
        >
          {[undefined, ...EFFORTS].map((choice) => (
            <MenuChoice
              key={choice ?? ""}
              value={choice ?? ""}
              name={choice ? efforts[choice] : text.effortDefault}
              help={!choice && current.effort ? efforts[current.effort] : ""}
              onSelect={() => choice !== effort && void attempt(() => models.choose(current.id, choice))}
            />
          ))}
        </Menu>
      )}
    </div>
  );
});
