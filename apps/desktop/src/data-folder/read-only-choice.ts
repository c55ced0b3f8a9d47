import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@tiller/protocol";
import { rememberDataFolder, systemDataFolder, whyUnwritable } from "@tiller/runtime/data-choice";
import { PORTABLE_DATA } from "@tiller/runtime/folders";
import { app, dialog } from "electron";
import { copyData } from "./copy-data.ts";
import { readOnlyWords } from "./read-only-words.ts";

const holdsData = (folder: string): boolean =>
  ["checkpoints.sqlite", "config.json", ".env"].some((name) => existsSync(join(folder, name)));

/** A copy gets a folder of its own, as the system's may hold the chats of another Tiller. */
function placeOnComputer(isCopy: boolean): string {
  const system = systemDataFolder(process.env);
  let number = 1;
  while (existsSync(join(system, `portable-${number}`))) number += 1;
  return isCopy ? join(system, `portable-${number}`) : system;
}

/** A data folder is closed to the agent and fills with files, so it is not the picked folder itself. */
async function pickFolder(title: string): Promise<string | undefined> {
  const [picked] = (await dialog.showOpenDialog({ title, properties: ["openDirectory", "createDirectory"] })).filePaths;
  return picked && (existsSync(join(picked, "checkpoints.sqlite")) ? picked : join(picked, PORTABLE_DATA));
}

/** Asks where the data of the app in `home` should go, as `refused` cannot be written. False if the user quits. */
export async function chooseDataFolder(home: string, refused: string): Promise<boolean> {
  await app.whenReady();
  const words = readOnlyWords(app.getLocale());
  const beside = join(home, PORTABLE_DATA);
  const isCopy = holdsData(beside);
  const offered = placeOnComputer(isCopy);
  for (let problem = ""; ; ) {
    const cause = words.cause(refused === beside ? home : refused);
    const { response } = await dialog.showMessageBox({
      type: problem ? "warning" : "question",
      title: app.name,
      message: words.question,
      detail: [problem, cause, words.offer(offered), isCopy && words.copied, words.orMove].filter(Boolean).join("\n\n"),
      buttons: [words.useSystem, words.chooseOther, words.quit],
      defaultId: 0,
      cancelId: 2,
      noLink: true,
    });
    if (response === 2) return false;
    const chosen = response === 0 ? offered : await pickFolder(words.question);
    if (!chosen) continue;
    try {
      // Data that is already there is opened, and never written over.
      if (isCopy && !existsSync(chosen)) await copyData(beside, chosen);
      const refusal = whyUnwritable(chosen);
      if (refusal) throw refusal;
      rememberDataFolder(process.env, home, chosen);
      return true;
    } catch (error) {
      problem = `${words.failed} ${messageOf(error)}`;
    }
  }
}
