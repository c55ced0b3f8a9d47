import "./builtin.css";
import type { ModelFiles } from "@tiller/protocol";
import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { memoryOf, sizeOf } from "../amounts.ts";
import { Callout } from "../controls/callout.tsx";
import { CopyButton } from "../controls/copy-button.tsx";
import { hostOf } from "../models/describe.ts";
import { useApp, useSession } from "../session/context.ts";
import { strings } from "../strings.ts";
import { ModelRow } from "./model-row.tsx";
import { useModelFiles } from "./use-model-files.ts";

const text = strings.models.builtin;

function modelsOf({ catalogue, files, downloads }: ModelFiles, showsAll: boolean): string[] {
  const own = [...files, ...downloads].map(({ model }) => model);
  const first = catalogue.find(({ recommended }) => recommended) ?? catalogue[0];
  const offered = catalogue.filter((entry) => showsAll || entry === first || own.includes(entry.model));
  return [...new Set([...offered.map(({ model }) => model), ...own])];
}

/** The catalogue, the files and the downloads as one list. At first run it begins with one model. */
export function BuiltinModels({ isFirstRun = false }: { isFirstRun?: boolean }): ReactNode {
  const { models } = useSession();
  const { listed, problem, reload } = useModelFiles();
  const [showsAll, setShowsAll] = useState(!isFirstRun);
  const profileCount = useApp((state) => state.profiles.profiles.length);

  // Each file is a profile, so a change to either list may be one to the other.
  const stored = listed?.files.map(({ model }) => model).join("\n");
  useEffect(() => void (stored !== undefined && models.refresh().catch(() => {})), [models, stored]);
  const lookAgain = useEffectEvent(() => listed && reload());
  useEffect(() => void lookAgain(), [profileCount]);

  return (
    <section className="builtin-models" aria-label={text.title}>
      <h3>{text.title}</h3>
      {listed && (
        <>
          <p>{text.help(hostOf(listed.hub), memoryOf(listed.memoryBytes))}</p>
          <ul className="profile-list">
            {modelsOf(listed, showsAll).map((model) => (
              <ModelRow
                key={model}
                model={model}
                entry={listed.catalogue.find((each) => each.model === model)}
                file={listed.files.find((each) => each.model === model)}
                download={listed.downloads.find((each) => each.model === model)}
                hub={listed.hub}
                onChange={reload}
              />
            ))}
          </ul>
          {isFirstRun && (
            <button type="button" className="chip" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {text.others}
              {showsAll ? <ChevronUp /> : <ChevronDown />}
            </button>
          )}
          {showsAll && (
            <div className="builtin-folder">
              <p>
                {text.folder} <code>{listed.folder}</code>
                {listed.freeBytes !== null && ` · ${text.free(sizeOf(listed.freeBytes))}`}
              </p>
              <CopyButton text={() => listed.folder} label={text.copyFolder} />
            </div>
          )}
        </>
      )}
      {problem && <Callout tone="error" text={problem} />}
    </section>
  );
}
