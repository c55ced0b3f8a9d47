import { mkdirSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { Overlay, Shell, Site } from "@tiller/shell";
import { type Boundary, isInside } from "@tiller/workspace";
import type { Stage } from "../work.ts";
import { Alterations } from "./alterations.ts";
import { copyWorkspace } from "./copy.ts";
import { assertPlain, type Layers, lay } from "./lay.ts";
import { takeReports } from "./reports.ts";
import { runOn } from "./run.ts";
import type { Sources } from "./sources.ts";

export interface Staging {
  readonly shell: Shell;
  readonly boundary: Boundary;
  readonly host: boolean;
  readonly sources: Sources;
}

const REPORTS = "tiller-reports";

async function furnish(
  site: Site,
  overlay: Overlay | undefined,
  { boundary, sources }: Staging,
  layers: Layers,
  signal: AbortSignal,
): Promise<Stage> {
  const { root: original } = boundary;
  const { secrets, dataPaths } = await boundary.survey();
  const closed = [...secrets, ...dataPaths];
  const inner = closed.filter((path) => path !== original && isInside(original, path));
  const root = overlay ? original : join(site.folder, "copy", basename(original) || "workspace");
  const view = overlay?.view ?? root;
  const mayLink = !dataPaths.some((path) => isInside(path, original));
  const copy = overlay
    ? undefined
    : await copyWorkspace({ from: original, to: root, hidden: new Set(inner), mayLink, signal });

  const hidden = new Set(inner.map((path) => relative(original, path).replaceAll(sep, "/")));
  await lay(layers, { original, view, isOverlay: !copy, hidden, sources }, signal);
  const alterations = new Alterations(view, sources);
  const laid = [...hidden, ...layers.touched, ...layers.earlier.keys(), ...layers.extra.keys()];
  await alterations.remember([...(copy?.files ?? []), ...laid]);
  mkdirSync(join(site.temp.outside, REPORTS));

  const fence = {
    workspace: root,
    original,
    writable: true,
    readOnly: [],
    hidden: overlay ? closed.filter((path) => !inner.includes(path)) : closed,
    readable: copy?.borrowed ?? [],
    network: false,
  };
  return {
    root,
    reportFolder: join(site.temp.inside, REPORTS),
    run: (command, options) => runOn(site, fence, command, options),
    takeReports: () => takeReports(join(site.temp.outside, REPORTS)),
    altered: () => alterations.find(original, overlay),
    [Symbol.asyncDispose]: () => site.close(),
  };
}

export async function openStage(staging: Staging, layers: Layers, signal: AbortSignal): Promise<Stage> {
  for (const path of layers.extra.keys()) assertPlain(path);
  async function attempt(wantsOverlay: boolean): Promise<Stage> {
    signal.throwIfAborted();
    const site = await staging.shell.openSite(staging.boundary.root, staging);
    let overlay: Overlay | undefined;
    try {
      overlay = wantsOverlay ? await site.overlay(staging.boundary.root) : undefined;
      return await furnish(site, overlay, staging, layers, signal);
    } catch (error) {
      await site.close();
      // An overlay can mount and still refuse a write, as to a file of another group.
      if (overlay) return attempt(false);
      throw error;
    }
  }
  return attempt(true);
}
