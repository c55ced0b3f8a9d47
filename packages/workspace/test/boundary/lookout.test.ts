import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { Lookout } from "../../src/boundary/lookout.ts";
import { empty, isWindows, machine } from "./machine.ts";

test.skipIf(isWindows)("what appears in home is noticed at once, also below a link", async () => {
  using box = machine({
    files: empty("home/.aws/config", "home/.ssh/known_hosts", "dotfiles/other"),
    links: { "home/.config": "../dotfiles" },
  });
  const lookout = new Lookout([".aws", ".aws/credentials", ".netrc", ".config/fish", ".ssh/rc"]);
  async function foundOnceSettled(change) {
    // A look at a folder that has only just changed is not kept.
    await setTimeout(40);
    lookout.find(box.at("home"));
    change();
    return lookout.find(box.at("home")).map((path) => path.slice(box.at("home/").length));
  }

  expect(await foundOnceSettled(() => {})).toEqual([".aws"]);
  expect(await foundOnceSettled(() => writeFileSync(box.at("home/.aws/credentials"), ""))).toEqual([
    ".aws",
    ".aws/credentials",
  ]);
  expect(await foundOnceSettled(() => mkdirSync(box.at("dotfiles/fish")))).toContain(".config/fish");
  expect(await foundOnceSettled(() => box.link("home/.netrc", "nowhere"))).toContain(".netrc");
  expect(await foundOnceSettled(() => rmSync(box.at("home/.aws"), { recursive: true }))).toEqual([
    ".netrc",
    ".config/fish",
  ]);
});
