import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { app, type BrowserWindow, dialog } from "electron";
import * as z from "zod";

const Request = z.object({ name: z.string(), text: z.string() });

/** Only the user's choice in the dialog says where it goes. */
export async function saveText(window: BrowserWindow, request: unknown): Promise<void> {
  const { name, text } = Request.parse(request);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath("downloads"), basename(name)),
    properties: ["createDirectory", "showOverwriteConfirmation"],
  });
  if (!canceled && filePath) await writeFile(filePath, text);
}
