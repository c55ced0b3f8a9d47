import type { RuntimeInfo } from "@tiller/protocol";

export async function diagnosticsReport(
  info: Pick<RuntimeInfo, "version">,
  _chatId: string | undefined,
): Promise<string> {
  return `Tiller ${info.version}`;
}
