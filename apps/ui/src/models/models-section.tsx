import type { ProfileInfo } from "@tiller/protocol";
import { Copy, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { BuiltinModels } from "../builtin/builtin-models.tsx";
import { Callout } from "../controls/callout.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { Switch } from "../controls/switch.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { describeProfile } from "./describe.ts";
import { belongsToFile, draftOf, profileOf } from "./draft.ts";
import { ProfileForm } from "./profile-form.tsx";

const { list: text, form } = strings.models;

interface RowProps {
  profile: ProfileInfo;
  act(request: () => Promise<unknown>): void;
  onEdit(): void;
}

function ProfileRow({ profile, act, onEdit }: RowProps): ReactNode {
  const { client } = useSession();
  const { id, name, enabled, keys, keysLost, fromVariable } = profile;
  const isDefault = useApp((state) => state.profiles.activeId === id);
  const [isConfirming, setConfirming] = useState(false);
  const details = [
    describeProfile(profile),
    keys.length > 1 && text.keys(keys.length),
    fromVariable && text.from(fromVariable),
  ];
  const isFile = belongsToFile(profile);
  async function remove(): Promise<unknown> {
    const { files } = isFile ? await client.call("modelFiles.list", {}) : { files: [] };
    const file = files.find(({ profileId }) => profileId === id);
    return file
      ? client.call("modelFiles.delete", { model: file.model })
      : client.call("profiles.delete", { profileId: id });
  }
  const toggle = (): Promise<unknown> =>
    client.call("profiles.save", { ...profileOf(draftOf(profile)), enabled: !enabled });
  return (
    <li aria-label={name} data-enabled={enabled}>
      <div className="profile-row">
        <Switch
          isOn={enabled}
          aria-label={text.enable}
          title={enabled ? text.enable : text.disabled}
          onClick={() => act(toggle)}
        />
        <div className="menu-text">
          <strong className="ellipsis">{name}</strong>
          <small className="ellipsis">{details.filter(Boolean).join(" · ")}</small>
        </div>
        {keysLost && (
          <button type="button" className="tag" data-tone="warning" onClick={onEdit}>
            {text.keysLost}
          </button>
        )}
        {!enabled && <span className="tag">{text.disabled}</span>}
        {isDefault && (
          <span className="tag" data-tone="accent">
            {text.default}
          </span>
        )}
        {enabled && !isDefault && (
          <button
            type="button"
            className="chip"
            onClick={() => act(() => client.call("profiles.activate", { profileId: id }))}
          >
            {text.makeDefault}
          </button>
        )}
        <div className="profile-buttons">
          <IconButton icon={Pencil} label={text.edit} onClick={onEdit} />
          <IconButton
            icon={Copy}
            label={text.duplicate}
            onClick={() => act(() => client.call("profiles.duplicate", { profileId: id }))}
          />
          <IconButton
            icon={Trash2}
            label={text.delete}
            aria-expanded={isConfirming}
            onClick={() => setConfirming(!isConfirming)}
          />
        </div>
      </div>
      {isConfirming && (
        <Callout tone="error" text={isFile ? strings.models.builtin.confirmDelete : text.confirm}>
          <button type="button" className="button small" onClick={() => setConfirming(false)}>
            {strings.common.cancel}
          </button>
          <button type="button" className="button small" onClick={() => act(remove)}>
            {text.delete}
          </button>
        </Callout>
      )}
    </li>
  );
}

export function ModelsSection(): ReactNode {
  const { models, keys, store } = useSession();
  const { profiles } = useApp((state) => state.profiles);
  const [editing, setEditing] = useState<{ saved?: ProfileInfo }>();
  const { error, run } = useRequest();
  const refreshing = useRef<Promise<void>>(undefined);
  // A turn may have moved on to another key since the list was fetched.
  useEffect(() => {
    refreshing.current = run(models.refresh);
  }, [models, run]);

  async function edit({ id, keysLocked }: ProfileInfo): Promise<void> {
    if (keysLocked && !(await keys.askToUnlock())) return;
    await refreshing.current;
    setEditing({ saved: store.getState().profiles.profiles.find((each) => each.id === id) });
  }

  if (editing)
    return (
      <div className="profile-editor">
        <h3 className="ellipsis">{editing.saved ? form.edit(editing.saved.name) : text.add}</h3>
        <ProfileForm saved={editing.saved} submitLabel={form.save} onClose={() => setEditing(undefined)} />
      </div>
    );
  return (
    <div className="settings-stack">
      <div className="profile-row">
        <p>{profiles.length > 0 ? text.help : text.empty}</p>
        <button type="button" className="button" onClick={() => setEditing({})}>
          <Plus />
          {text.add}
        </button>
      </div>
      {error && <Callout tone="error" text={error} />}
      <ul className="profile-list">
        {profiles.map((profile) => (
          <ProfileRow
            key={profile.id}
            profile={profile}
            act={(request) => void run(() => request().then(models.refresh))}
            onEdit={() => void edit(profile)}
          />
        ))}
      </ul>
      <BuiltinModels />
    </div>
  );
}
