import { APIS } from "@tiller/protocol";
import { expect, test } from "vitest";
import { testConnection } from "../../src/discovery/index.ts";
import { companyCertificates, HOST, inspectingProxy } from "./servers.ts";

test("every adapter's requests go through the company's proxy", async ({ skip }) => {
  const { authority, tls } = companyCertificates(skip);
  const proxy = await inspectingProxy(tls);
  const env = { HTTPS_PROXY: proxy.origin, NODE_EXTRA_CA_CERTS: authority };
  const common = { baseUrl: HOST, model: "small", timeoutMs: 30_000, env, supportsTools: true, memory: new Map() };

  // These two are child processes, and make no request.
  for (const api of APIS.filter((each) => each !== "extension" && each !== "builtin")) {
    const provider = api === "responses" || api === "chat_completions" ? "custom" : api;
    await testConnection({ ...common, provider, api, apiKey: `key-for-${api}` }, { detectApi: false });
    expect(JSON.stringify(proxy.inspected)).toContain(`key-for-${api}`);
  }
});
