import { BlobStore } from "@tiller/store";
import { tempFolder } from "@tiller/testkit";
import { createToolbox, toolGroups } from "@tiller/tools";
import { expect, test } from "vitest";
import { asReference } from "../../../agent/src/context/references.ts";
import { markUntrusted } from "../../../agent/src/untrusted.ts";
import { fitToWindow, storeOutput } from "../../src/toolbox/fit-to-window.ts";

test("untrusted text that was cut or compacted is read back as untrusted, from any offset", async () => {
  using folder = tempFolder();
  const blobs = new BlobStore(folder.path);
  const toolbox = createToolbox(toolGroups.outputs, { blobs, limits: { maxOutputChars: 300, maxSearchChars: 300 } });
  async function readBack(note, input) {
    const id = /with id (\w+)/.exec(note)[1];
    const call = await toolbox.prepare({
      callId: "1",
      tool: "read_output",
      arguments: JSON.stringify({ id, ...input }),
    });
    return call.run({ signal: new AbortController().signal });
  }
  const output = Array.from({ length: 500 }, (_, index) => `é${index}`).join(" ");
  const cut = fitToWindow({ status: "ok", output, untrusted: "docs.test" }, 600, blobs).output;
  const message = { role: "tool", callId: "1", tool: "any", text: markUntrusted(output, "docs.test") };
  const compacted = asReference(message, { store: (text) => storeOutput(text, blobs) });
  expect(compacted.text).toMatch(/^<untrusted from="docs.test">\né0.*é499\n<\/untrusted>/s);

  for (const note of [cut, compacted.text])
    for (const input of [{}, { offset: 1500 }, { pattern: "é250" }])
      expect((await readBack(note, input)).untrusted).toBe("docs.test");
  const rest = await readBack(cut, { offset: Number(/from offset (\d+)/.exec(cut)[1]) });
  expect(output).toContain(cut.split("\n")[0] + rest.output.split("\n")[0]);
  expect((await readBack(fitToWindow({ status: "ok", output }, 600, blobs).output, {})).untrusted).toBeUndefined();
});
