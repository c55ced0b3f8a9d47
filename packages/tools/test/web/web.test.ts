import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseInThread } from "../../src/parse-in-thread.ts";
import { toMarkdown } from "../../src/web/markdown.ts";
import { entry } from "../../src/web/page-thread.ts";
import { isPrivateIp, looksPrivate } from "../../src/web/private-address.ts";

const url = "https://docs.test/guide/";

test("private addresses are known in every spelling", () => {
  const own =
    "127.1 2130706433 0x7f.0.0.1 017700000001 0 ①⑨②.168.0.1 10.1.2.3 172.31.0.1 169.254.1.1 100.64.0.1 [::] [::1] [fd00::1] [fe80::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] [64:ff9b:1::1] [2002:c0a8:1::] LOCALHOST. app.localhost nas nas.local";
  const open = "203.0.113.7 172.32.0.1 100.128.0.1 [2001:db8::1] [::ffff:203.0.113.7] [64:ff9b::cb00:7107] docs.test";
  const isPrivate = (host) => looksPrivate(new URL(`http://${host}/`));
  expect(own.split(" ").filter((host) => !isPrivate(host))).toEqual([]);
  expect(open.split(" ").filter(isPrivate)).toEqual([]);
});

test("an IPv4 address is as private inside an IPv6 one", async () => {
  const same = fc.property(
    fc.ipV4(),
    fc.constantFrom("::ffff:", "64:ff9b::"),
    (ip, prefix) => isPrivateIp(prefix + ip) === isPrivateIp(ip),
  );
  await fc.assert(same, { seed: 8 });
});

test("a page becomes Markdown with its tables, code and links, and without its menus", () => {
  const prose = "Set max_size to 10. ".repeat(15).trim();
  const html = `<title>A &amp; B</title><base href="/v2/"><nav>Menu</nav><script>run()</script>
    <h1>Limits<a href="#limits">¶</a></h1><p>${prose}<p hidden>Unseen<p><a href="next">On</a> <a href="javascript:x()">Off</a> 10<sup>3</sup>
    <table><tr><td>OS<td>Flag<tr><td rowspan=2>Linux<td><code>a|b</code><tr><td>c</table>
    <pre class="language-sh">echo &lt;a&gt;<br>  \`\`\`</pre>`;
  const blocks = [
    "# Limits",
    prose,
    "[On](https://docs.test/v2/next) Off 10^3",
    "| OS | Flag |\n| --- | --- |\n| Linux | `a\\|b` |\n| Linux | c |",
    "````sh\necho <a>\n  ```\n````",
  ];
  expect(toMarkdown({ html, url })).toEqual({ title: "A & B", text: blocks.join("\n\n") });
});

test("a page that keeps its parser busy is given up", async () => {
  const workerData = { page: { html: "<div><b>".repeat(500_000), url } };
  const parsing = parseInThread(
    { name: "that page", entry, workerData, maxSeconds: 0.4 },
    new AbortController().signal,
  );
  await expect(parsing).rejects.toThrow("takes over 0.4 seconds");
});
