import { type LocalServer, PRESETS } from "@tiller/protocol";
import { HardDrive, KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Screen } from "../app/screens.tsx";
import { BuiltinModels } from "../builtin/builtin-models.tsx";
import { Callout } from "../controls/callout.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { useRequest } from "../requests/use-request.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { hostOf, placeOf } from "./describe.ts";
import { ProfileForm } from "./profile-form.tsx";

const text = strings.models.firstRun;

interface UseProps {
  isBusy: boolean;
  start(request: () => Promise<unknown>): void;
}

function UseButton({ name, isBusy, onUse }: { name: string; isBusy: boolean; onUse(): void }): ReactNode {
  return (
    <button type="button" className="button primary" aria-label={text.useNamed(name)} disabled={isBusy} onClick={onUse}>
      {text.use}
    </button>
  );
}

function ServerOffer({
  server: { provider, baseUrl, models },
  isBusy,
  start,
}: UseProps & { server: LocalServer }): ReactNode {
  const { client } = useSession();
  const [chosen, setChosen] = useState<string>();
  const model = models.find(({ id }) => id === chosen) ?? models[0];
  const { label } = PRESETS[provider];
  return (
    <li className="profile-row">
      <HardDrive />
      <div className="menu-text">
        <strong>{label}</strong>
        <small>{model ? hostOf(baseUrl) : text.noModels}</small>
      </div>
      {model && (
        <>
          <select
            className="input"
            aria-label={text.modelOf(label)}
            value={model.id}
            onChange={({ target }) => setChosen(target.value)}
          >
            {models.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
          <UseButton
            name={label}
            isBusy={isBusy}
            onUse={() =>
              start(() =>
                client.call("profiles.save", {
                  provider,
                  baseUrl,
                  model: model.id,
                  supportsImages: model.supportsImages,
                }),
              )
            }
          />
        </>
      )}
    </li>
  );
}

export function FirstRun(): ReactNode {
  const { client, models } = useSession();
  const offers = useApp((state) => state.profiles).profiles.filter(({ fromVariable }) => fromVariable);
  const [servers, setServers] = useState<LocalServer[]>();
  const { error: searchError, run: search } = useRequest();
  const { isBusy, error, run } = useRequest();
  const start: UseProps["start"] = (request) => void run(() => request().then(models.refresh));
  useEffect(() => {
    if (!servers) void search(() => client.call("models.detect", {}).then((found) => setServers(found.servers)));
  }, [client, search, servers]);

  return (
    <Screen title={text.title} help={text.help}>
      <div className="first-run">
        <h3>{text.found}</h3>
        <ul className="profile-list">
          {offers.map((profile) => (
            <li key={profile.id} className="profile-row">
              <KeyRound />
              <div className="menu-text">
                <strong>{placeOf(profile)}</strong>
                <small>
                  {profile.model} · {strings.models.list.from(profile.fromVariable ?? "")}
                </small>
              </div>
              <UseButton
                name={profile.fromVariable ?? profile.name}
                isBusy={isBusy}
                onUse={() => start(() => client.call("profiles.activate", { profileId: profile.id }))}
              />
            </li>
          ))}
          {servers?.map((server) => (
            <ServerOffer key={server.provider} server={server} isBusy={isBusy} start={start} />
          ))}
          {!searchError && !servers?.some((server) => server.models.length > 0) && (
            <li className="profile-row">
              {servers ? <HardDrive /> : <Spinner />}
              <p>{servers ? text.none : text.looking}</p>
              <button type="button" className="button" disabled={!servers} onClick={() => setServers(undefined)}>
                {text.again}
              </button>
            </li>
          )}
        </ul>
        {(error || searchError) && <Callout tone="error" text={error || searchError} />}
        <BuiltinModels isFirstRun />
        <h3>{text.form}</h3>
        <ProfileForm submitLabel={strings.models.form.start} />
      </div>
    </Screen>
  );
}
