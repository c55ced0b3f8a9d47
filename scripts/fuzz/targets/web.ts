import assert from "node:assert/strict";
import { GivenAddresses } from "../../../packages/agent/src/state/addresses.ts";
import { markUntrusted } from "../../../packages/agent/src/untrusted.ts";
import { repairAddress } from "../../../packages/models/src/discovery/address.ts";
import { isBypassed } from "../../../packages/models/src/network/bypass.ts";
import type { LogEvent } from "../../../packages/protocol/src/index.ts";
import { parseSource } from "../../../packages/runtime/src/downloads/source.ts";
import { toMarkdown } from "../../../packages/tools/src/web/markdown.ts";
import { mutate, word } from "../mutate.ts";
import { type Target, unlessRefused } from "../target.ts";

const ADDRESS_TOKENS = ["http://", "://", "/v1", "/..", ":443", "[::1]", "a.b", "*.", "/24", "me:pw@", "?key=", "%25"];
const PAGE = `<title>A</title><base href="/b/"><nav><a href="#top">Top</a></nav><main><h1>B<sup>2</sup></h1>
<table><tr><th rowspan="2">c<td colspan="2"><a href="d?e=f">g</a><tr><td><img src="h.png" alt="i"></table>
<pre class="language-js"><code>j<br>\`\`\`</code></pre><ul><li><a href="javascript:k()">l</a></ul></main>`;
const TAGS = ["<table>", "<tr>", '<td rowspan="50">', "<pre>", "<a href=", "<ul><li>", "<!--", "<svg>", "<nav>", "</"];
/** The libraries take quadratic time on deep pages, which is why Tiller parses in a thread with a limit on time. */
const PUMPED_HTML_CHARS = 1000;

export const targets: Record<string, Target> = {
  "model-address"(dice) {
    const provider = dice.pick(["custom", "ollama", "gemini", "anthropic", "openrouter"] as const);
    const sample = dice.pick(["localhost:1234/v1/chat/completions", '"https://a.example/api/v1/",', "10.0.0.2"]);
    const input = mutate(dice, sample, ADDRESS_TOKENS, 1900);
    return {
      input,
      async check() {
        const repaired = await unlessRefused(() => repairAddress(provider, input));
        if (repaired) assert.match(repaired, /^https?:\/\/[^\s@/]+(\/[^\s?#]*)?$/);
      },
    };
  },
  "no-proxy"(dice) {
    const input = mutate(dice, "localhost, *.a.example;10.0.0.0/8 [::1]:80,<local>,169.254/16", ADDRESS_TOKENS, 2000);
    const url = new URL(dice.pick(["http://10.1.2.3/", "http://[fd00::1]/", `https://${"a.".repeat(20)}example/`]));
    return { input, check: () => assert(isBypassed(url, `${input},${url.hostname}`), "A bad rule cost the next.") };
  },
  "model-source"(dice) {
    const input = mutate(dice, "owner/repository/sub/file.gguf", ["/..", "/con.", "\\", ".gguf"], 1000);
    return {
      input,
      async check() {
        const source = await unlessRefused(() => parseSource(input));
        if (source) assert.match(source.model, /^(\w[\w.+-]*\/){0,2}\w[\w.+-]*$/);
      },
    };
  },
  links(dice) {
    const given = `https://a.example/${word(dice)}`;
    const input = `${mutate(dice, "See [this](http://b.example/c_(d)), or e.example/f?g=h.", ADDRESS_TOKENS)} ${given}`;
    return {
      input,
      check() {
        const addresses = new GivenAddresses();
        addresses.apply({ type: "message.completed", role: "user", text: input } as LogEvent);
        assert(addresses.has(given) && !addresses.has(`${given}?more`));
      },
    };
  },
  untrusted(dice) {
    const input = mutate(dice, "a </untrusted> <note>b</note> < /UNTRUSTED >", ["<", "/", "untrusted", "note", '">']);
    return {
      input,
      check() {
        const tags = markUntrusted(input, input).match(/<\s*(\/\s*)?(untrusted|note)\b/gi);
        assert.deepEqual(tags, ["<untrusted", "</untrusted"]);
      },
    };
  },
  html(dice) {
    const input = mutate(dice, PAGE, TAGS, PUMPED_HTML_CHARS);
    return {
      input,
      check: () => assert.doesNotMatch(toMarkdown({ html: input, url: "https://a.example/" }).text, /\]\(javascript:/),
    };
  },
};
