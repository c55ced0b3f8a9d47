import "./syntax.css";
import { useEffect, useState } from "react";
import { startSyntaxWorker } from "./highlighter.ts";
import type { Syntax } from "./syntax.ts";

export type FileSyntax = Record<"old" | "new", Syntax>;

const PLAIN: FileSyntax = { old: [], new: [] };

/** Reads one line of a `Syntax`. */
export function stretchesOf(line: string | undefined): { start: number; length: number; className: string }[] {
  return (line ? line.split(" ") : []).map((stretch) => {
    const [start, length, kind] = stretch.split(",");
    return { start: Number(start), length: Number(length), className: `syntax-${kind}` };
  });
}

/** Colours come from a worker, which ends with the diff, so no file can hold up the window. */
export function useSyntax(path: string, before: string, after: string): FileSyntax {
  const [found, setFound] = useState({ before, after, syntax: PLAIN });
  useEffect(() => {
    const worker = startSyntaxWorker();
    worker.onmessage = ({ data }: MessageEvent<FileSyntax>): void => {
      setFound({ before, after, syntax: data });
      worker.terminate();
    };
    worker.postMessage({ path, before, after });
    return () => worker.terminate();
  }, [path, before, after]);
  return found.before === before && found.after === after ? found.syntax : PLAIN;
}
