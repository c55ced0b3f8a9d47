import { join } from "node:path";

export const APP = "C:\\Program Files\\Tiller é";
export const POWERSHELL_FOLDER = "C:\\windows\\system32\\WindowsPowerShell\\v1.0";

/** Where a path on the drive C: is kept in a Wine prefix. */
export const onHost = (prefix, path) => join(prefix, "drive_c", ...path.slice(3).split("\\"));

/** Wine hands its whole environment to Windows programs, so it gets little. Russian has the code pages 866 and 1251. */
export const wineEnv = (prefix) => ({
  WINEPREFIX: prefix,
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "powershell.exe=n;winemenubuilder.exe=",
  PATH: process.env.PATH,
  HOME: prefix,
  LANG: "ru_RU.UTF-8",
  LOCPATH: join(prefix, "locales"),
  DISPLAY: "",
});
