import { type ReactNode, useCallback, useState } from "react";
import { useFetched } from "../requests/use-fetched.ts";
import { useLookAgain } from "../requests/use-look-again.ts";
import { useApp, useSession } from "../session/context.ts";
import { selectWorkspace } from "../session/state.ts";
import { WaitingFile } from "./waiting-file.tsx";

/** The folder's servers and extensions that wait for trust. It takes no focus and holds nothing up. */
export function TrustPrompt({ isHidden, version }: { isHidden: boolean; version: string }): ReactNode {
  const { client } = useSession();
  const workspace = useApp(selectWorkspace);
  const [answers, setAnswers] = useState(0);
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const { value = [] } = useFetched(
    useCallback(
      async () => (workspace ? (await client.call("codeTrust.list", { workspace })).files : []),
      [client, workspace],
    ),
    `${useLookAgain()} ${version} ${answers}`,
  );
  const waiting = value.filter(({ state, sha256 }) => state !== "trusted" && !putOff.includes(workspace + sha256));
  const [file] = waiting;
  if (!workspace || !file || isHidden) return null;
  return (
    <WaitingFile
      key={workspace + file.path + file.sha256}
      workspace={workspace}
      file={file}
      more={waiting.length - 1}
      onChanged={() => setAnswers((last) => last + 1)}
      onLater={() => setPutOff([...putOff, ...waiting.map(({ sha256 }) => workspace + sha256)])}
    />
  );
}
