// What the conformance suite starts: Tiller's MCP connection, with a user who accepts forms and signs in when told to.

import { createHttpFetch } from "../../packages/models/src/network/http-fetch.ts";
import { checkAnswer } from "../../packages/runtime/src/mcp/form-answer.ts";
import { version } from "../../packages/runtime/src/version.ts";
import { beginSignIn, connect, type HttpAddress, McpFailure } from "../../packages/tools/src/mcp/connection/index.ts";

const MAX_SIGN_INS = 3;
const TIMEOUT_MS = 20_000;

const context: Record<string, string> = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const address: HttpAddress = {
  transport: "http",
  url: process.argv.at(-1) ?? "",
  oauth: {
    clientId: context.client_id,
    clientSecret: context.client_secret,
    // The suite expects this ID, and nobody fetches it.
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
  },
};
const account = {
  name: "conformance",
  address,
  secrets: new Map<string, string>(),
  fetch: createHttpFetch({ env: {}, timeoutMs: TIMEOUT_MS }),
};

async function useEveryTool(): Promise<void> {
  const connection = await connect({ ...account, clientVersion: version(), timeoutMs: TIMEOUT_MS });
  try {
    for (const { name } of await connection.listTools()) {
      const args = name === "add_numbers" ? { a: 2, b: 3 } : {};
      await connection.callTool(name, args, { elicit: async (form) => checkAnswer(form, { action: "accept" }) });
    }
  } finally {
    await connection.close();
  }
}

for (let signIns = 0; ; signIns++) {
  try {
    await useEveryTool();
    break;
  } catch (error) {
    if (!(error instanceof McpFailure && error.kind === "sign_in") || signIns === MAX_SIGN_INS) throw error;
  }
  const { url, done } = await beginSignIn(account);
  await Promise.all([fetch(url).then((page) => page.text()), done]);
}
