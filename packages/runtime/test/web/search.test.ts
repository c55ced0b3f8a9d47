import { expect, test } from "vitest";
import { deny, startApp } from "../app.ts";
import { json, PUBLIC, reply, startSite } from "./site.ts";

const KEY = "k3y-0f-the-search-provider";
const hit = (url, content = "A snippet") => ({ url, title: "A title", content });
const search = (...queries) => [["web_search", { queries }]];

test("Tavily: one failing query loses no other, 429 is retried, results are cached and the key stays hidden", async () => {
  let isBusy = true;
  function answer(response, { body: { query } }) {
    if (query === "down") return json({ detail: { error: `Bad day for ${KEY}` } }, 500)(response);
    if (query === "odd") return json({ hits: [] })(response);
    const busy = isBusy;
    isBusy = false;
    const results = [
      hit("http://docs.test/nginx", "long ".repeat(999)),
      hit("javascript:void 0"),
      hit("http://docs.test/s?q=nginx"),
    ];
    return (busy ? json({}, 429, { "retry-after": "0" }) : json({ results }))(response);
  }
  using site = await startSite(
    { "/search": answer, "/nginx": reply("Found", "text/plain") },
    { "docs.test": [PUBLIC] },
  );
  await using app = await startApp({
    env: { ...site.env, TAVILY_URL: site.origin, TAVILY_API_KEY: KEY, MAX_SEARCH_CHARS: "900" },
  });
  const [result] = await app.results(search("nginx", "down", "odd"));
  expect(result).toMatch(/^<untrusted.*docs.test\/nginx.*Failed: Tavily answered with status 500.*wrong shape/s);
  const [{ output, sources, status }] = app.all("tool.finished");
  expect([status, sources.length, output.length <= 900]).toEqual(["ok", 2, true]);
  expect(site.requests.map(({ body }) => body.query).sort()).toEqual(["down", "down", "down", "nginx", "nginx", "odd"]);
  expect(site.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(JSON.stringify([app.events, result])).not.toContain(KEY);

  expect(await app.results([["web_search", { query: "nginx" }]])).toEqual([expect.stringContaining("docs.test/nginx")]);
  expect(site.requests).toHaveLength(6);
  const fetches = sources.map(({ url }) => ["web_fetch", { url }]);
  expect(await app.results(fetches, { onApproval: deny() })).toEqual([
    expect.stringContaining("Found"),
    expect.stringContaining("denied"),
  ]);
});

const found = [{ url: "https://docs.test/", title: "Docs", description: "About it", content: undefined }];
const [v1, v2] = [found, { web: found }].map((data) => json({ success: true, data }));

test.each([
  [
    "FIRECRAWL_URL",
    "/v1/",
    "/v1/search",
    [
      [v1, "About it"],
      [v2, "wrong shape"],
      [json({ success: false, error: "No credits" }), "No credits"],
    ],
  ],
  [
    "FIRECRAWL_URL",
    "",
    "/v2/search",
    [
      [v2, "About it"],
      [v1, "wrong shape"],
      [json({ success: true, data: {} }), "No results"],
    ],
  ],
  [
    "SEARXNG_URL",
    "/find",
    "/find/search",
    [
      [json({ results: [hit("https://docs.test/")] }), "A snippet"],
      [reply("Forbidden", "text/html", 403), "search.formats"],
      [reply("<html>"), "not JSON"],
      [json({ results: [], unresponsive_engines: [["bing", "timeout"]] }), "bing: timeout"],
      [json({}, 429, { "retry-after": "3600" }), "wait of 3600 seconds"],
    ],
  ],
])("%s with the path '%s'", async (setting, base, path, cases) => {
  const answer = (response, { url, body }) => cases[body.query ?? url.searchParams.get("q")][0](response);
  using site = await startSite({ [path]: answer });
  await using app = await startApp({ env: { ...site.env, [setting]: site.origin + base } });
  const results = await app.results(cases.flatMap((_, index) => search(`${index}`)));
  expect(results).toEqual(cases.map(([, part]) => expect.stringContaining(part)));
  expect(app.all("tool.finished").find(({ output }) => output.startsWith("## 1")).status).toBe("error");
});
