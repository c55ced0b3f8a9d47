import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { beginSignIn, isSignedIn, signOut } from "../../src/mcp/connection/index.ts";
import { answerPlainly, open, serve, textOf } from "./open.ts";

const http = (origin, more = {}) => ({ transport: "http", url: `${origin}/mcp`, ...more });

test("an expired session is renewed once for all its calls, and ended at close", async () => {
  let session = 0;
  const { origin, requests } = await serve((request, json) => {
    if (request.json.method === "initialize") return answerPlainly(request, json, { "mcp-session-id": `${++session}` });
    return request.headers["mcp-session-id"] === `${session}` ? answerPlainly(request, json) : json({}, 404);
  });
  const { connection, changed } = await open(http(origin));
  expect(requests[0].json.params.clientInfo).toMatchObject({ name: "tiller", version: "9.8.7" });
  session++;
  const results = await Promise.all([connection.callTool("a", {}), connection.callTool("b", {})]);
  expect([results.map(textOf), session, changed]).toEqual([["done", "done"], 3, ["tools"]]);
  await connection.close();
  expect(
    requests.filter(({ method }) => method === "DELETE").map(({ headers }) => headers["mcp-session-id"]),
  ).toContain("3");
});

test("an oversized answer is refused, and a call that is cut off is not sent again", async () => {
  const { origin, requests } = await serve((request, json, response) => {
    const stream = () => response.writeHead(200, { "content-type": "text/event-stream" });
    const name = request.json.params?.name;
    if (name === "body") json("x".repeat(17 * 2 ** 20));
    else if (name === "event") stream().end(`data: ${"x".repeat(17 * 2 ** 20)}`);
    else if (name === "cut") stream().end(": working\n\n");
    else answerPlainly(request, json);
  });
  const { connection, lost } = await open(http(origin));
  for (const name of ["body", "event"]) await expect(connection.callTool(name, {})).rejects.toThrow("more than 16 MB");
  expect(textOf(await connection.callTool("fine", {}))).toBe("done");
  await expect(connection.callTool("cut", {})).rejects.toMatchObject({ kind: "lost" });
  expect(requests.filter(({ json }) => json.params?.name === "cut")).toHaveLength(1);
  expect(lost).toEqual(["demo hung up before it answered."]);
});

test.for(["http", "sse"])(
  "over %s, headers follow no redirect to another origin, and refusals are explained",
  async (transport) => {
    const other = await serve((request, json) => answerPlainly(request, json));
    const { origin, requests } = await serve(({ url }, json) =>
      url === "/mcp" ? json({}, 307, { location: `${other.origin}/mcp` }) : json({}, url === "/locked" ? 401 : 404),
    );
    const at = (path, key = "Bearer key") => ({ transport, url: origin + path, headers: { Authorization: key } });
    await expect(open(at("/mcp"))).rejects.toThrow("not followed");
    expect([requests[0].headers.authorization, other.requests]).toEqual(["Bearer key", []]);
    await expect(open(at("/locked"), { secrets: new Map() })).rejects.toThrow("refused the credentials");
    await expect(open({ transport, url: `${origin}/locked` }, { secrets: new Map() })).rejects.toMatchObject({
      kind: "sign_in",
    });
    await expect(open(at("/typo"))).rejects.toThrow("404");
    await expect(open(at("/mcp", "se\ncret"))).rejects.toThrow(/^The header Authorization of demo has a character/);
  },
);

async function guarded(metadata = {}) {
  const state = { issued: 0, valid: "", scope: "", challenge: "", isRevoked: false };
  const authority = await serve(({ url, body, json: client }, json) => {
    const { origin } = authority;
    if (url === "/register") return json({ ...client, client_id: "id" }, 201);
    if (url !== "/token") {
      const paths = { authorization_endpoint: `${origin}/authorize`, token_endpoint: `${origin}/token` };
      const offers = { response_types_supported: ["code"], code_challenge_methods_supported: ["S256"] };
      return json({ issuer: origin, registration_endpoint: `${origin}/register`, ...paths, ...offers, ...metadata });
    }
    const form = new URLSearchParams(body);
    const proof = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const isGood = proof === state.challenge || (form.get("refresh_token") === `r${state.issued}` && !state.isRevoked);
    if (!isGood || form.get("resource") !== address.url) return json({ error: "invalid_grant" }, 400);
    state.valid = `a${++state.issued}`;
    return json({ access_token: state.valid, refresh_token: `r${state.issued}`, token_type: "Bearer" });
  });
  const server = await serve((request, json) => {
    if (request.url.includes(".well-known"))
      return json({ resource: address.url, authorization_servers: [authority.origin] });
    const refuse = (status, text) => json({}, status, { "www-authenticate": `Bearer ${text}` });
    if (request.headers.authorization !== `Bearer ${state.valid}`) return refuse(401, 'scope="read"');
    const lacks = request.json.params?.name === "write" && !state.scope.includes("write");
    return lacks ? refuse(403, 'error="insufficient_scope", scope="write"') : answerPlainly(request, json);
  });
  const address = http(server.origin, { headers: { "x-team": "ours" } });
  const account = { name: "demo", address, secrets: new Map(), fetch };
  const comeBack = ({ url }, query = {}) => {
    const asked = new URL(url).searchParams;
    Object.assign(state, { challenge: asked.get("code_challenge"), scope: asked.get("scope") });
    return fetch(
      `${asked.get("redirect_uri")}?${new URLSearchParams({ state: asked.get("state"), code: "c", ...query })}`,
    );
  };
  return { state, authority, server, account, comeBack };
}

test("OAuth waits for the user, then signs in, refreshes, steps up and signs out", async () => {
  const { state, authority, server, account, comeBack } = await guarded();
  const { address, secrets } = account;
  await expect(open(address, { secrets })).rejects.toMatchObject({ kind: "sign_in" });
  expect(authority.requests).toEqual([]);

  const first = await beginSignIn(account);
  expect(new URL(first.url).searchParams.get("redirect_uri")).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/callback$/);
  expect((await comeBack(first, { state: "another" })).status).toBe(400);
  expect(await (await comeBack(first)).text()).toContain("signed in");
  await first.done;
  const { connection } = await open(address, { secrets });
  await vi.waitUntil(() => server.requests.some(({ method, url }) => method === "GET" && url === "/mcp"), {
    interval: 5,
    timeout: 20_000,
  });

  state.valid = "expired";
  await Promise.all([connection.callTool("a", {}), connection.callTool("b", {})]);
  expect(state.issued).toBe(2);

  await expect(connection.callTool("write", {})).rejects.toMatchObject({ kind: "sign_in" });
  await comeBack(await beginSignIn(account));
  expect(state.scope.split(" ").sort()).toEqual(["read", "write"]);
  expect(textOf(await connection.callTool("write", {}))).toBe("done");

  const other = await serve((request, json) => answerPlainly(request, json));
  await open(http(other.origin), { secrets });
  expect(other.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  expect(authority.requests.filter(({ headers }) => headers["x-team"])).toEqual([]);

  expect(await isSignedIn(address.url, secrets)).toBe(true);
  Object.assign(state, { valid: "expired", isRevoked: true });
  await expect(connection.callTool("a", {})).rejects.toMatchObject({ kind: "sign_in" });
  expect(await isSignedIn(address.url, secrets)).toBe(false);
  await signOut(address.url, secrets);
  expect(secrets.size).toBe(0);
});

test("a sign-in that is denied, cancelled or unsafe stores nothing", async () => {
  const { account, comeBack } = await guarded();
  for (const [query, why] of [
    [{ code: "", error: "access_denied" }, "access_denied"],
    [{ iss: "https://other.example" }, "another authorization server"],
  ]) {
    const signIn = await beginSignIn(account);
    await comeBack(signIn, query);
    await expect(signIn.done).rejects.toThrow(why);
  }
  const cancelled = await beginSignIn(account);
  cancelled.cancel();
  await expect(cancelled.done).rejects.toThrow("cancelled");
  expect(account.secrets.size).toBe(0);

  for (const [metadata, why] of [
    [{ authorization_endpoint: "file:///notes.txt" }, "HTTPS"],
    [{ code_challenge_methods_supported: undefined }, "PKCE"],
    [{ registration_endpoint: undefined }, "client ID"],
  ]) {
    await expect(beginSignIn((await guarded(metadata)).account)).rejects.toThrow(why);
  }
});
