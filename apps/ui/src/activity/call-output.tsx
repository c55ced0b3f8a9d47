import type { Call } from "@tiller/client";
import type { ReactNode } from "react";
import { Source } from "../diff/source.tsx";
import { strings } from "../strings.ts";
import { Prose } from "../transcript/prose.tsx";
import type { CallKind } from "./describe.ts";
import { Output } from "./output.tsx";
import type { ParsedOutput } from "./parse-output.ts";
import { ParsedResult } from "./parsed-result.tsx";

const SHOWS_END: readonly CallKind[] = ["command", "startJob", "readJob", "waitJob", "stopJob"];
const MAX_JSON_CHARS = 20_000;

/** Many servers answer with one long line of JSON. Parsing would round its big numbers, so those stay as they came. */
function indented(output: string): string | undefined {
  if (output.length > MAX_JSON_CHARS || !/^\s*[[{]/.test(output) || /\d{16}/.test(output)) return undefined;
  try {
    const json = JSON.stringify(JSON.parse(output), null, 2);
    return json.length <= 2 * MAX_JSON_CHARS ? json : undefined;
  } catch {
    return undefined;
  }
}

interface Props {
  call: Call;
  kind: CallKind;
  parsed: ParsedOutput | null;
}

/** What a call gave, in the form that suits its tool. A page's text stays plain, so that it cannot pose as the answer. */
export function CallOutput({ call: { output, state, effects }, kind, parsed }: Props): ReactNode {
  const place = kind === "read" || kind === "list" ? effects.find((effect) => effect.kind === "read") : undefined;
  if (parsed) return <ParsedResult parsed={parsed} path={place?.path ?? ""} />;
  const json = kind === "external" && state === "ok" && indented(output);
  if (!json && !(kind === "skill" && state === "ok"))
    return <Output text={output} showsEnd={SHOWS_END.includes(kind)} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <figure className="output" aria-label={strings.activity.output} tabIndex={0}>
      {json ? <Source path="json" text={json} /> : <Prose text={output} isStreaming={false} />}
    </figure>
  );
}
