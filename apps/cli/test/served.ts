import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createClient } from "@tiller/client";
import { tempFolder } from "@tiller/testkit";
import { onTestFinished } from "vitest";

/** `tiller serve` in a folder of its own, on the data folder of `cli`. */
export async function serve(cli) {
  const folder = tempFolder();
  const serving = cli.tiller(["serve", "--json"], {}, folder.path);
  onTestFinished(() => folder[Symbol.dispose]());
  const { url, token } = JSON.parse(await once(serving.stdout, "data"));
  const leaving = new AbortController();
  const client = createClient({ url, token });
  async function stop() {
    leaving.abort();
    serving.kill();
    await serving;
  }
  return {
    url,
    token,
    client,
    address: `${url}/#token=${token}`,
    signal: leaving.signal,
    statusOf: async (name) => (await client.call("chats.get", { chatId: name }).catch(() => undefined))?.status,
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** Stands between a command and the gateway, and breaks its event streams on request. */
export async function startRelay(gatewayUrl) {
  const target = new URL(gatewayUrl);
  const streams = new Set();
  const relay = {
    url: "",
    refusesStreams: false,
    snapshots: 0,
    cut() {
      for (const stream of streams) stream.destroy();
    },
  };
  const server = createServer((client) => {
    const upstream = connect(Number(target.port), target.hostname);
    client.on("error", () => {}).on("close", () => upstream.destroy());
    upstream.on("error", () => client.destroy()).pipe(client);
    upstream.on("data", (bytes) => {
      if (bytes.includes(": caught-up")) relay.snapshots++;
    });
    client.on("data", (bytes) => {
      if (/^GET \S+\/events\?/.test(bytes)) {
        if (relay.refusesStreams) return void client.destroy();
        streams.add(client);
      }
      // The gateway answers only to its own address.
      upstream.write(bytes.toString().replace(/^host: .*/im, `host: ${target.host}`));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  relay.url = `http://127.0.0.1:${server.address().port}`;
  return relay;
}

/** What a running command has printed so far. */
export function printed(running) {
  let text = "";
  running.stdout.on("data", (piece) => {
    text += piece;
  });
  return () => text;
}
