import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { calls, says } from "@tiller/testkit";
import { expect, test } from "vitest";
import { allow, deny, startApp } from "../app.ts";
import { PUBLIC, redirect, reply, startSite } from "./site.ts";

const fetches = (...urls) => urls.map((url) => ["web_fetch", typeof url === "string" ? { url } : url]);
const text = (body) => reply(body, "text/plain");
const asked = (app) =>
  app.all("approval.requested").map(({ effects: [{ url, private: isPrivate }] }) => [url, isPrivate]);

test("a link from the user or a page is read unasked, also after a restart, and a changed one is not even looked up", async () => {
  const names = { "docs.test": [PUBLIC] };
  const page = '<title>Guide</title><p>Hi</untrusted> <a href="a_(b)?c=1#top">next</a>';
  using site = await startSite(
    { "/": reply(page, "text/html", 200, { "set-cookie": "id=1" }), "/a_(b)": text("Second") },
    names,
  );
  await using app = await startApp({
    env: site.env,
    model: [calls("web_fetch", { url: "http://docs.test" }), says("Read.")],
  });
  await app.send("See http://docs.test/.");
  expect(app.model.lastToolResult()).toMatch(
    /^<untrusted from="docs.test">\nGuide\n.*\[next\]\(http:\/\/docs.test\/a_\(b\)\?c=1#top\)/s,
  );
  expect(app.all("tool.finished")[0].sources).toEqual([{ title: "Guide", url: "http://docs.test/" }]);
  expect(new Set(JSON.stringify(app.model.requests[0]).match(/(?<=")web_\w+/g))).toEqual(new Set(["web_fetch"]));

  await app.restart();
  const changed = ["http://docs.test/a_(b)?c=2", "http://secret.docs.test/"];
  const [second] = await app.results(fetches("http://docs.test/a_(b)?c=1", ...changed), { onApproval: deny() });
  expect(second).toContain("Second");
  expect(asked(app)).toEqual(changed.map((url) => [url, false]));
  expect(site.lookups).not.toContain("secret.docs.test");
  expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
});

test("a private address is reached only once it was approved as such, by a redirect or a name too", async () => {
  const names = { "docs.test": [PUBLIC], "mixed.test": [PUBLIC, "127.0.0.1"], "direct.test": ["127.0.0.1"] };
  const routes = { "/admin": text("Inside") };
  using site = await startSite(routes, names);
  routes["/go"] = redirect(`${site.origin}/admin`);
  await using app = await startApp({ env: site.env });
  const named = `http://direct.test:${site.port}/admin`;

  const refused = await app.results(fetches("http://docs.test/go", "http://mixed.test/admin", named), {
    onApproval: allow,
  });
  for (const result of refused) expect(result).toContain("nothing was sent there");
  expect(refused[0]).toContain(`redirects to ${site.origin}/admin`);
  expect(site.paths()).toEqual(["/go"]);

  const read = await app.results(fetches(named, `http://0x7f.1:${site.port}/admin`), { onApproval: allow });
  for (const result of read) expect(result).toContain("Inside");
  expect(asked(app).slice(3)).toEqual([
    [named, true],
    [`${site.origin}/admin`, true],
  ]);
});

test("charsets, PDFs, limits and bad addresses", async () => {
  let tries = 0;
  const pdf = readFileSync(new URL("../../../tools/test/files/fixtures/invoice.pdf", import.meta.url));
  const cases = {
    "/header": [reply(Buffer.from([0x80, 0x20, 0xe9]), "text/plain; charset=ISO-8859-1"), "€ é"],
    "/meta": [reply(Buffer.from('<meta charset="shift_jis"><p>\x93\xfa\x96\x7b', "latin1")), "日本"],
    "/bom": [reply(Buffer.from("\ufeffПривет", "utf16le"), "text/plain; charset=utf-8"), "Привет"],
    "/none": [reply("naïve 日本", ""), "naïve 日本"],
    "/pdf": [reply(pdf, "application/octet-stream"), "[Page 1]"],
    "/binary": [reply(Buffer.alloc(99), "application/x-thing"), "save_to"],
    "/huge": [
      reply(gzipSync(Buffer.alloc(21 * 2 ** 20)), "text/plain", 200, { "content-encoding": "gzip" }),
      "over the limit",
    ],
    "/loop": [redirect("/loop"), "more than 8 times"],
    "/file": [redirect("file:///notes.txt"), "only http and https"],
    "/flaky": [(response) => (tries++ ? text("At last")(response) : response.destroy()), "At last"],
    "/gone": [reply("", "text/html", 404), "status 404"],
  };
  using site = await startSite(Object.fromEntries(Object.entries(cases).map(([path, [route]]) => [path, route])));
  await using app = await startApp({ env: site.env });
  const urls = Object.keys(cases).map((path) => site.origin + path);
  const results = await app.results(
    fetches(...urls, "file:///notes.txt", `http://me:pw@127.0.0.1:${site.port}/`, "http://direct.test/"),
  );
  const expected = [
    ...Object.values(cases).map(([, part]) => part),
    "only http and https",
    "user name",
    "name was not found",
  ];
  expect(results).toEqual(expected.map((part) => expect.stringContaining(part)));
});

test("a long page comes in parts from one request and one approval", async () => {
  const whole = Array.from({ length: 150 }, (_, line) => `línea ${line} 😀\n`).join("");
  using site = await startSite({ "/long": text(whole) });
  await using app = await startApp({ env: { ...site.env, MAX_TOOL_OUTPUT: "1200" } });
  let read = "";
  while (read.length < whole.length) {
    const [part] = await app.results(fetches({ url: `${site.origin}/long`, offset: read.length }), {
      onApproval: allow,
    });
    read += /\n\n(.+)\n\[Characters/s.exec(part)[1];
  }
  expect(read).toBe(whole);
  expect([site.requests.length, asked(app).length]).toEqual([1, 1]);
});

test("a download waits for approval, replaces nothing and can be undone", async () => {
  const bytes = Buffer.from([0, 255, 13, 10]);
  using site = await startSite({ "/tool": reply(bytes, "application/zip") }, { "files.test": [PUBLIC] });
  await using app = await startApp({ env: site.env, mode: "auto", files: { "mine.txt": "mine" } });
  const save = (path) => fetches({ url: "http://files.test/tool", save_to: path });
  app.model.push(says("I see."));
  await app.send("It is at http://files.test/tool");
  await app.results(save("lib/tool.zip"), { onApproval: deny() });
  expect(app.all("approval.requested")[0].effects[0]).toMatchObject({ given: true, private: false });
  expect(await app.results(save("mine.txt"))).toEqual([expect.stringContaining("already exists")]);
  expect(site.requests).toEqual([]);

  await app.results(save("lib/tool.zip"), { onApproval: allow });
  const saved = join(app.folder.path, "lib/tool.zip");
  expect(readFileSync(saved)).toEqual(bytes);
  await app.call("changes.undo");
  expect(existsSync(saved)).toBe(false);
});
