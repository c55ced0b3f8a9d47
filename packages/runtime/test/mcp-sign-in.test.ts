import { expect, test } from "vitest";
import { startApp } from "./app.ts";
import { protectedServer } from "./protected-server.ts";

test("the user signs in, stays signed in after a restart, and signs out", async () => {
  using remote = await protectedServer();
  await using app = await startApp();
  const call = (method, params = {}) => app.runtime.call(method, { name: "docs", ...params });
  await call("mcp.save", { fields: { url: remote.url } });
  expect(await call("mcp.test")).toMatchObject({ ok: false, needsSignIn: true });

  await fetch((await call("mcp.signIn")).url);
  expect(await call("mcp.awaitSignIn")).toMatchObject({ status: "ready", signedIn: true });
  await app.restart();
  expect((await app.results([["mcp__docs__who", {}]]))[0]).toContain("You are [masked].");

  await call("mcp.signOut");
  expect(await call("mcp.restart")).toMatchObject({ status: "needs-sign-in", signedIn: false });

  using closed = await protectedServer({ registers: false });
  await call("mcp.save", { replaces: "docs", fields: { url: closed.url } });
  await expect(call("mcp.signIn")).rejects.toThrow("no place to register");
});
