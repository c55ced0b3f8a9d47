import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import { expect, inject, onTestFinished } from "vitest";
import { needs, says, startModel } from "../../packages/testkit/src/index.ts";
import { APP, onHost, POWERSHELL_FOLDER, wineEnv } from "./prefix.ts";
import { startWineserver } from "./wineserver.ts";

const prefix = inject("prefix");

export const hostPath = (path) => onHost(prefix, path);

/** `system` is also what holds the job objects. */
function providePowerShell(where, skip) {
  rmSync(hostPath(POWERSHELL_FOLDER), { force: true });
  if (where) needs(existsSync(hostPath("C:\\pwsh")), "micromamba, to install PowerShell for Windows", skip);
  if (where === "system") symlinkSync(hostPath("C:\\pwsh"), hostPath(POWERSHELL_FOLDER));
  return where === "path" ? { WINEPATH: "C:\\pwsh" } : {};
}

/** A user's folder on Windows, with a workspace, a data folder and a scripted model. With no PowerShell, Tiller uses cmd. */
export async function openComputer({ skip }, { files = {}, powerShell, env = {} } = {}) {
  needs(prefix !== "", "Linux with Wine and binutils", skip);
  const switchOff = await startWineserver(prefix);
  onTestFinished(switchOff);
  const shellEnv = providePowerShell(powerShell, skip);
  const user = `C:\\users\\${basename(mkdtempSync(hostPath("C:\\users\\Zoë Ли ")))}`;
  const workspace = `${user}\\Мой проект (1)`;
  const data = `${user}\\Tiller data`;
  const model = await startModel([], { otherwise: says("Done.") });
  const file = (name) => hostPath(/^C:/.test(name) ? name : `${workspace}\\${name}`);
  const programs = [];

  function write(name, content) {
    mkdirSync(dirname(file(name)), { recursive: true });
    writeFileSync(file(name), content);
  }

  /** Windows programs cannot use a Unix pipe as Node does, so their streams are files. */
  function start(command, { input = "" } = {}) {
    const paths = ["in", "out", "err"].map((stream) => join(hostPath(user), `${programs.length}.${stream}`));
    writeFileSync(paths[0], input);
    const stdio = paths.map((path, index) => openSync(path, index ? "a" : "r"));
    const child = execa("wine", command, {
      cwd: join(prefix, "dosdevices", "c:", ...workspace.slice(3).split("\\")),
      env: {
        ...wineEnv(prefix),
        NODE_OPTIONS: "--require C:/programs/preload.cjs",
        TILLER_HOME: data,
        OPENAI_BASE_URL: model.baseUrl,
        OPENAI_MODEL: "test",
        KEYCHAIN: "off",
        VERIFICATION: "off",
        MEMORY: "off",
        ...shellEnv,
        ...env,
      },
      extendEnv: false,
      stdio,
      reject: false,
    });
    for (const descriptor of stdio) closeSync(descriptor);
    const stdout = () => readFileSync(paths[1], "utf8");
    const program = {
      stdout,
      ended: child.then(({ exitCode }) => ({ exitCode, stdout: stdout(), stderr: readFileSync(paths[2], "utf8") })),
      kill: () => child.kill("SIGKILL") && program.ended,
      says: (text) => expect.poll(() => stdout() + readFileSync(paths[2], "utf8")).toContain(text),
    };
    programs.push(program);
    return program;
  }

  mkdirSync(hostPath(workspace));
  for (const [name, content] of Object.entries(files)) write(name, content);
  onTestFinished(() => model.close());
  const startTiller = (args, options) => start(["C:\\windows\\node.exe", `${APP}\\dist\\cli.js`, ...args], options);
  return {
    user,
    workspace,
    data,
    model,
    file,
    write,
    read: (name, encoding = "utf8") => readFileSync(file(name), encoding),
    exists: (name) => existsSync(file(name)),
    start,
    startTiller,
    tiller: (args, options) => startTiller(args, options).ended,
  };
}
