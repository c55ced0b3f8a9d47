import { execa } from "execa";
import { root } from "../setup/locations.mjs";

/** Runs one of the project's development tools, and says whether it succeeded. */
export async function runTool(name: string, args: string[]): Promise<boolean> {
  const { failed } = await execa(name, args, { cwd: root, preferLocal: true, stdio: "inherit", reject: false });
  return !failed;
}
