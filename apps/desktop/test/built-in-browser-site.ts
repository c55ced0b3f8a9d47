import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const page = (title, body) => `<!doctype html><meta charset="utf-8"><title>${title}</title>
<style>body{font:15px system-ui;margin:24px}label{display:block;margin:8px 0}iframe{height:60px}</style>${body}`;

const PAGES = {
  "/": ({ port }) =>
    page(
      "Sign up",
      `<h1>Sign up</h1><p>It takes <b>one</b> minute.</p>
<form method="post" action="/done">
  <label>Name <input name="name" value="old" onkeydown="form.real.value = event.isTrusted"></label>
  <input type="hidden" name="real">
  <label>Plan <select name="plan"><option>Free<option>Team</select></label>
  <label>Secret <input name="key" id="key" type="password"></label>
  <button type="button" onclick="key.type = 'text'; console.log('revealed', key.value)">Show</button>
  <label>Code <input onkeydown="if (value.length === 1) key.focus()"></label>
  <button id="send">Send</button>
</form>
<div id="host"></div><iframe src="http://localhost:${port}/frame"></iframe>
<script>host.attachShadow({ mode: "closed" }).innerHTML = '<button onclick="textContent = confirm(\\'Sure?\\')">Shadow</button>'</script>`,
    ),
  "/frame": () =>
    page(
      "Frame",
      `<style>body{margin:8px}</style><button onclick="textContent = 'Framed and clicked'">Framed</button>`,
    ),
  "/done": () =>
    page(
      "Done",
      `<h1>Welcome</h1><table><tr><th>Plan<th>Seats<tr><td>Team<td>5</table>
${Array.from({ length: 400 }, (_, line) => `<p>Paragraph ${line} of the terms that nobody reads.</p>`).join("")}`,
    ),
  "/other": () => page("Other", `<input type="file" id="file"><a id="download" href="/other" download>Get</a>`),
};

/** A sign-up form on loopback. `/away?URL` redirects. */
export async function startSite() {
  const posts = [];
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://site");
    if (request.method === "POST") posts.push(Object.fromEntries(new URLSearchParams(await text(request))));
    if (pathname === "/away") return response.writeHead(302, { location: search.slice(1) }).end();
    response.writeHead(200, { "content-type": "text/html" }).end(PAGES[pathname]?.(server.address()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}`, posts, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
