import { createRequire, isBuiltin, registerHooks, stripTypeScriptTypes } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction, constants } from "node:vm";
import type { ModuleSource } from "./messages.ts";

const COMMONJS_NAMES = ["exports", "require", "module", "__filename", "__dirname"];

/** By its syntax, so that a `package.json` which nobody trusted has no say. */
function asCommonJs(file: string, code: string): ReturnType<typeof compileFunction> | undefined {
  if (/\.m[jt]s$/.test(file)) return undefined;
  try {
    const importModuleDynamically = constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    return compileFunction(code, COMMONJS_NAMES, { filename: file, importModuleDynamically });
  } catch (error) {
    if (/\.c[jt]s$/.test(file)) throw error;
    return undefined;
  }
}

/** Runs the given text, never what is on disk by now, and gives its exports. */
export async function loadModule({ file, text, standsAlone }: ModuleSource): Promise<unknown> {
  const url = pathToFileURL(file).href;
  const code = file.endsWith("ts") ? stripTypeScriptTypes(text, { sourceUrl: url }) : text;
  const body = asCommonJs(file, code);
  registerHooks({
    resolve(specifier, context, next) {
      if (specifier === url && !body) return { url, format: "module", shortCircuit: true };
      try {
        if (!standsAlone || isBuiltin(specifier)) return next(specifier, context);
        throw new Error(
          `It imports ${JSON.stringify(specifier)}. Trust covers one file, so a workspace's extension can import only Node's own modules. Bundle it into one file.`,
        );
      } catch (error) {
        // Node does not say on which line an import failed.
        const line = text.split("\n").findIndex((each) => [`"`, "'"].some((q) => each.includes(q + specifier + q))) + 1;
        if (line && error instanceof Error) error.stack += `\n    at ${url}:${line}`;
        throw error;
      }
    },
    load: (wanted, context, next) =>
      wanted === url ? { format: "module", source: code, shortCircuit: true } : next(wanted, context),
  });
  if (!body) return import(url);
  const module = { exports: {} };
  body.call(module.exports, module.exports, createRequire(file), module, file, dirname(file));
  return module.exports;
}
