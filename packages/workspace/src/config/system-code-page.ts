import { win32 } from "node:path";

export const WESTERN = "windows-1252";
export const DOUBLE_BYTE: Readonly<Record<string, string>> = {
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
};

/** Node has no call for it, and `chcp` gives the console's code page, which is another. */
function askWindows(): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const reg = win32.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "reg.exe");
  const query = ["query", "HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage", "/v", "ACP"];
  const { stdout } = spawnSync(reg, query, { encoding: "latin1", windowsHide: true, timeout: 5000 });
  const [, page = ""] = /REG_SZ\s+(\d+)/.exec(stdout ?? "") ?? [];
  return DOUBLE_BYTE[page] ?? (/^(874|125[0-8])$/.test(page) ? `windows-${page}` : WESTERN);
}

function once(find: () => string): () => string {
  let found: string | undefined;
  return () => {
    found ??= find();
    return found;
  };
}

/** What Notepad calls ANSI, else Windows-1252. It changes only with a reboot, and asking starts a program. */
export const systemCodePage: () => string = once(() => (process.platform === "win32" ? askWindows() : WESTERN));
