import { MODES } from "@tiller/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../src/index.ts";

const inside = { path: "a.txt", zone: "workspace", secret: false };
const outside = { path: "/etc/app/a.conf", zone: "outside", secret: false };
const secret = { ...inside, path: ".env", secret: true };
const forbidden = { ...inside, zone: "forbidden" };
const read = (place) => ({ kind: "read", ...place });
const write = (place) => ({ kind: "write", beforeHash: "old", ...place });
const part = (text, more) => ({
  words: text.split(" "),
  prefix: text.split(" ").slice(0, 2),
  harmless: false,
  projectScript: false,
  ...more,
});
const command = (more) => ({
  kind: "command",
  job: false,
  class: "mutating",
  access: "sandbox",
  inspection: "no",
  parts: [part("npm test")],
  programs: [],
  reads: [],
  writes: [],
  undoable: false,
  ...more,
});
const host = { access: "host", hostBecause: "requested" };
const given = (more) => ({
  mode: "ask",
  rules: [],
  trusted: false,
  sandboxRequired: false,
  addedPaths: new Set(),
  ...more,
});
const allowing = (...grants) => grants.map((grant) => ({ decision: "allow", grant }));
const shellGrant = (prefix, access = "sandbox") => ({
  tool: "shell",
  access,
  prefix: prefix.split(" "),
  projectScript: false,
});

const fetch = (more) => ({ kind: "fetch", origin: "https://a.example", given: false, private: false, ...more });
const browse = (action, url = "https://a.example/form") => ({ kind: "browse", action, url });
const external = (more) => ({ kind: "external", source: "mcp", server: "docs", readOnly: false, ...more });

// The answers in read-only, ask, edits and auto mode, and the flag that --yes does not replace.
const TABLE = [
  ["a read inside", read(inside), "run run run run"],
  ["a read-only command", command({ class: "read-only" }), "run run run run"],
  ["an inspection on the host", command({ class: "read-only", ...host, inspection: "yes" }), "run run run run"],
  ["stopping our own job", { kind: "stop", ours: true }, "run run run run"],
  ["a read outside", read(outside), "ask ask ask run"],
  ["a command that reads outside", command({ class: "read-only", reads: [outside] }), "ask ask ask run"],
  ["a write inside", write(inside), "refuse ask run run"],
  ["a new secret file", write({ ...secret, beforeHash: null }), "refuse ask run run"],
  ["a move inside", { kind: "move", ...inside, to: inside }, "refuse ask run run"],
  ["a mutating command", command(), "refuse ask run run"],
  ["a job that only reads", command({ class: "read-only", job: true }), "refuse ask run run"],
  ["a delete that undo covers", { kind: "delete", ...inside, undoable: true }, "refuse ask ask run"],
  ["a destructive command that undo covers", command({ class: "destructive", undoable: true }), "refuse ask ask run"],
  ["a delete that it does not", { kind: "delete", ...inside, undoable: false }, "refuse ask ask ask"],
  ["a destructive command that it does not", command({ class: "destructive" }), "refuse ask ask ask"],
  ["a command that cannot be parsed", command({ class: "unparsed" }), "refuse ask ask ask"],
  ["network access", command({ class: "read-only", access: "network" }), "refuse ask ask ask"],
  ["a change of check configuration", write({ ...inside, sensitive: "check-config" }), "refuse ask ask ask"],
  [
    "a move onto a hook",
    { kind: "move", ...inside, to: { ...inside, sensitive: "runs-on-host" } },
    "refuse ask ask ask",
  ],
  [
    "a command that writes a hook",
    command({ writes: [{ ...inside, sensitive: "runs-on-host" }] }),
    "refuse ask ask ask",
  ],
  ["a read of a secret", read(secret), "ask ask ask ask", "secrets"],
  ["a command that reads a secret", command({ class: "read-only", reads: [secret] }), "ask ask ask ask", "secrets"],
  ["renaming a secret", { kind: "move", ...secret, to: inside }, "refuse ask ask ask", "secrets"],
  ["a write outside", write(outside), "refuse ask ask ask", "outside"],
  ["a move out of the workspace", { kind: "move", ...inside, to: outside }, "refuse ask ask ask", "outside"],
  ["a command on the host", command(host), "refuse ask ask ask", "host"],
  [
    "git on the host, untrusted",
    command({ class: "read-only", ...host, inspection: "if-trusted" }),
    "refuse ask ask ask",
    "host",
  ],
  ["stopping another's process", { kind: "stop", ours: false }, "refuse ask ask ask", "host"],
  ["a web search", { kind: "search" }, "run run run run"],
  ["a fetch of an address that was given", fetch({ given: true }), "run run run run"],
  ["a fetch of any other", fetch(), "ask ask ask ask"],
  ["a fetch of a private address, even a given one", fetch({ given: true, private: true }), "ask ask ask ask"],
  ["looking in the browser", browse("look"), "run run run run"],
  ["clicking in the browser", browse("click"), "ask ask ask ask"],
  ["an MCP tool that the user's policy calls read-only", external({ readOnly: true }), "run run run run"],
  ["any other MCP tool", external(), "refuse ask ask ask"],
  ["a read of the data folder", read(forbidden), "refuse refuse refuse refuse"],
  ["a write of a protected path", write(forbidden), "refuse refuse refuse refuse"],
  ["a host command that names one", command({ ...host, writes: [forbidden] }), "refuse refuse refuse refuse"],
];

test.for(TABLE)("%s", ([, effect, answers, guard]) => {
  const decisions = MODES.map((mode) => decide(given({ mode }), [effect]));
  expect(decisions.map(({ action }) => action).join(" ")).toBe(answers);
  const guards = decisions.flatMap(({ reasons = [] }) => reasons.flatMap((reason) => reason.guard ?? []));
  expect([...new Set(guards)]).toEqual(guard ? [guard] : []);
});

test("trust lets git inspect, and a required sandbox that is missing refuses even that", () => {
  const git = command({ class: "read-only", access: "host", hostBecause: "no-sandbox", inspection: "if-trusted" });
  expect(decide(given({ trusted: true }), [git]).action).toBe("run");
  expect(decide(given({ trusted: true, sandboxRequired: true }), [git]).action).toBe("refuse");
});

test("a rule covers its own prefix, at its access or less, and every part needs one", () => {
  const action = (effect) =>
    decide(given({ rules: allowing(shellGrant("npm test", "network")) }), [command(effect)]).action;
  expect([action({}), action({ access: "network" }), action(host)]).toEqual(["run", "run", "ask"]);
  expect(action({ parts: [part("npm test"), part("tail", { harmless: true })] })).toBe("run");
  expect(action({ parts: [part("npm test"), part("npm publish")] })).toBe("ask");
  expect(action({ parts: [part("npm test", { prefix: undefined })] })).toBe("ask");
  expect(action({ reads: [secret] })).toBe("ask");
});

test("a rule for a folder does not cover its neighbour, or the secrets in it", () => {
  const action = (place) =>
    decide(given({ rules: allowing({ tool: "files", access: "read", path: "/etc/app" }) }), [read(place)]).action;
  expect([outside, { ...outside, path: "/etc/apparmor" }, { ...outside, secret: true }].map(action)).toEqual([
    "run",
    "ask",
    "ask",
  ]);
});

test("deny beats allow, however the program is spelled", () => {
  const rules = [...allowing(shellGrant("git push")), { decision: "deny", grant: shellGrant("git push") }];
  const action = (text) => decide(given({ mode: "auto", rules }), [command({ parts: [part(text)] })]).action;
  expect(["git push", "/usr/bin/git -C app push", "GIT.EXE push", "git pull"].map(action)).toEqual([
    "refuse",
    "refuse",
    "refuse",
    "run",
  ]);
});

test("for any mix of effects: the strictest wins, offered rules end the asking, and no rule lifts a refusal", async () => {
  const effects = fc.array(fc.constantFrom(...TABLE.map(([, effect]) => effect)), { minLength: 1, maxLength: 4 });
  const everyGrant = allowing(...TABLE.flatMap(([, effect]) => decide(given(), [effect]).grants ?? []));
  const order = ["run", "ask", "refuse"];
  const property = fc.property(fc.constantFrom(...MODES), effects, (mode, mix) => {
    const { action, grants = [] } = decide(given({ mode }), mix);
    expect(order.indexOf(action)).toBe(
      Math.max(...mix.map((effect) => order.indexOf(decide(given({ mode }), [effect]).action))),
    );
    if (grants.length) expect(decide(given({ mode, rules: allowing(...grants) }), mix).action).toBe("run");
    if (action === "refuse") expect(decide(given({ mode, rules: everyGrant }), mix).action).toBe("refuse");
  });
  await fc.assert(property, { seed: 3, numRuns: 1000 });
});

test.for([
  ["an origin", fetch(), [fetch({ origin: "https://a.example:8443" }), fetch({ private: true })]],
  ["a site in the browser", browse("open"), [browse("click", "https://b.example/"), fetch()]],
  ["a server", external(), [external({ server: "other" }), external({ source: "extension" })]],
])("a rule for %s covers that and nothing like it", ([, effect, others]) => {
  const permissions = given({ rules: allowing(...decide(given(), [effect]).grants) });
  expect([effect, ...others].map((one) => decide(permissions, [one]).action)).toEqual(["run", "ask", "ask"]);
});
