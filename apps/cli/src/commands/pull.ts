import { setTimeout } from "node:timers/promises";
import type { CatalogueModel, ModelDownload, ModelFiles } from "@tiller/protocol";
import { parseSource, type Runtime } from "@tiller/runtime";
import { EXIT, usageError } from "../exit-status.ts";
import { parseCommand } from "../flags/parse.ts";
import { withRuntime } from "../host/with-runtime.ts";
import { onStopRequest } from "../system/stop-requests.ts";
import { columns } from "../terminal/columns.ts";
import { confirm, hasTerminal } from "../terminal/prompt.ts";
import { note, print } from "../terminal/report.ts";

const LOOK_MS = 200;
const LOG_LINE_MS = 10_000;
const ERASE_LINE = "\r\u001b[K";

function sizeOf(bytes: number): string {
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

const memoryOf = (bytes: number): string => `${Math.round(bytes / 2 ** 30)} GB`;

function standingOf({ model, fits, recommended }: CatalogueModel, { files, downloads }: ModelFiles): string {
  if (files.some((file) => file.model === model)) return "downloaded";
  if (downloads.some((download) => download.model === model)) return "unfinished";
  if (recommended) return "recommended";
  return fits ? "" : "needs more memory";
}

function catalogueLines(listed: ModelFiles): string[] {
  const rows = listed.catalogue.map((entry) => [
    entry.source,
    sizeOf(entry.approximateBytes),
    memoryOf(entry.memoryBytes),
    entry.license,
    standingOf(entry, listed),
  ]);
  const others = listed.downloads.filter(({ model }) => !listed.catalogue.some((entry) => entry.model === model));
  return [
    ...columns([["NAME", "SIZE", "MEMORY", "LICENCE", ""], ...rows]),
    ...others.map(({ source }) => `Unfinished: ${source}`),
  ];
}

function consents(source: string, { catalogue, hub, folder }: ModelFiles): Promise<boolean> {
  const entry = catalogue.find((each) => each.source === source.toLowerCase());
  if (entry) note(`${entry.title}: about ${sizeOf(entry.approximateBytes)}, under the ${entry.license} licence.`);
  else note(`${source} is not in the catalogue. Its size and licence are on its page.`);
  note(`From ${hub}/${entry?.repository ?? source.split("/", 2).join("/")}`);
  note(`Into ${folder}`);
  return confirm("Download it?");
}

function progressLine({ state, doneBytes, totalBytes, bytesPerSecond }: ModelDownload): string {
  if (state === "connecting" || !totalBytes) return "Connecting...";
  const percent = `${Math.floor((100 * doneBytes) / totalBytes)}%`;
  if (state === "verifying") return `Verifying ${percent}`;
  const line = `Downloading ${percent}, ${sizeOf(doneBytes)} of ${sizeOf(totalBytes)}`;
  if (!bytesPerSecond) return line;
  const seconds = Math.ceil((totalBytes - doneBytes) / bytesPerSecond);
  return `${line}, ${sizeOf(bytesPerSecond)}/s, ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/** One line that is written over at a terminal, and a new one now and then in a log. Gives the list at the end. */
async function follow(runtime: Runtime, model: string, stop: AbortSignal): Promise<ModelFiles> {
  const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  let logged = { state: "connecting", at: Date.now() };
  try {
    for (;;) {
      if (stop.aborted) await runtime.call("downloads.pause", { model });
      const listed = await runtime.call("modelFiles.list", {});
      const download = listed.downloads.find((each) => each.model === model);
      if (!download || !["connecting", "downloading", "verifying"].includes(download.state)) return listed;
      const line = progressLine(download);
      if (isLive) process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
      else if (download.state !== logged.state || Date.now() - logged.at > LOG_LINE_MS) {
        logged = { state: download.state, at: Date.now() };
        note(line);
      }
      await setTimeout(LOOK_MS);
    }
  } finally {
    if (isLive) process.stderr.write(ERASE_LINE);
  }
}

async function download(runtime: Runtime, source: string, asJson: boolean | undefined): Promise<number> {
  const stop = new AbortController();
  onStopRequest(() => stop.abort());
  const { model } = await runtime.call("downloads.start", { source });
  const { files, downloads } = await follow(runtime, model, stop.signal);
  const file = files.find((each) => each.model === model);
  if (file) {
    const handle = files.some((each) => each !== file && each.name === file.name) ? file.profileId : file.name;
    return print<"models pull">(file, asJson, [
      `${file.name} is in ${file.path}`,
      `Use it with: tiller --profile ${handle}`,
    ]);
  }
  const left = downloads.find((each) => each.model === model);
  const kept = left?.doneBytes ? ` The same command goes on from ${sizeOf(left.doneBytes)}.` : "";
  note(left?.problem ? `tiller: ${left.problem}${kept}` : `The download was stopped.${kept}`);
  print<"models pull">(left ?? { model }, asJson, []);
  return left?.problem ? EXIT.failed : EXIT.cancelled;
}

export function pull(args: string[]): Promise<number> {
  const { flags, operands } = parseCommand("models pull", args);
  const [source, ...more] = operands;
  if (more.length || (flags.cancel && !source)) throw usageError('Name one model. "tiller models pull" lists them.');
  return withRuntime(flags, async (runtime) => {
    const listed = await runtime.call("modelFiles.list", {});
    if (source === undefined) {
      print<"models pull">(listed, flags.json, catalogueLines(listed));
      const advice = '"tiller models pull NAME" downloads one into';
      if (!flags.json) note(`This computer has ${memoryOf(listed.memoryBytes)} of memory. ${advice} ${listed.folder}`);
      return EXIT.completed;
    }
    const { model } = parseSource(source);
    if (flags.cancel)
      return print<"models pull">(await runtime.call("downloads.cancel", { model }), flags.json, [
        "The download was deleted.",
      ]);
    const isThere = listed.files.some((file) => file.model === model);
    const entry = listed.catalogue.find((each) => each.model === model);
    if (entry && !entry.fits && !isThere)
      note(
        `It is meant for ${memoryOf(entry.memoryBytes)} of memory, and this computer has ${memoryOf(listed.memoryBytes)}.`,
      );
    if (!isThere && !flags.yes) {
      if (!hasTerminal()) throw usageError("Nobody is here to agree to the download. Add --yes.");
      if (!(await consents(source, listed))) {
        note("Nothing was downloaded.");
        return EXIT.failed;
      }
    }
    return download(runtime, source, flags.json);
  });
}
