import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retellAcceptance, retellEvidence, retellReason } from "../apps/ui/src/retold/retell.ts";
import { retold as en } from "../apps/ui/src/strings/en/retold.ts";
import { retold as es } from "../apps/ui/src/strings/es/retold.ts";
import { retold as zh } from "../apps/ui/src/strings/zh/retold.ts";
import { decide } from "../packages/agent/src/policy/decide.ts";
import { conclude } from "../packages/verify/src/acceptance/report.ts";
import { judge } from "../packages/verify/src/headline.ts";

const command = (more) => ({
  kind: "command",
  access: "sandbox",
  parts: [],
  programs: [],
  reads: [],
  writes: [],
  ...more,
});
const place = (more) => ({ path: "甲", zone: "workspace", ...more });

test("every reason that the policy gives is translated whole, and an unknown one is left alone", () => {
  const permissions = { mode: "ask", rules: [], addedPaths: new Set() };
  const effects = [
    ...["requested", "inspection", "no-sandbox"].map((hostBecause) => command({ access: "host", hostBecause })),
    command({ access: "host", hostBecause: "inspection", inspection: "if-trusted" }),
    command({ access: "network", class: "unparsed", readsUnsurveyed: true }),
    command({ job: true, reads: [place({ secret: true })] }),
    command({ writes: [place({ sensitive: "runs-on-host" }), place({ sensitive: "check-config" })] }),
    ...[true, false].flatMap((flag) => [
      command({ class: "destructive", undoable: flag }),
      place({ kind: "delete", undoable: flag }),
      { kind: "fetch", private: flag },
      { kind: "browse", action: flag ? "open" : "click" },
      { kind: "external", source: flag ? "mcp" : "extension" },
    ]),
    { kind: "fetch", given: true, download: true },
    place({ kind: "move", to: place({ path: "乙", zone: "outside" }) }),
    { kind: "stop", name: "丙" },
  ];
  const told = decide(permissions, effects).reasons.map(({ text }) => retellReason(text, effects, zh));
  expect(told.filter((text) => /[a-z]+ [a-z]+/.test(text))).toEqual([]);
  const messages = [...Object.values(zh.reasons), ...Object.values(zh.reasonsAbout).map((about) => about("").trim())];
  expect(messages.filter((message) => !told.some((text) => text.replace(/[甲乙丙]/, "").includes(message)))).toEqual(
    [],
  );

  const unknown = "It can reach the network. It can also fly.";
  expect(retellReason(unknown, effects, zh)).toBe(unknown);
});

test("a verdict is translated up to its names", () => {
  const found = (...ids) => ({ total: ids.length, first: ids.map((id) => ({ id })) });
  const none = { newFailures: found(), oldFailures: found(), fixed: found(), flaky: found() };
  const headline = (...checks) => {
    const evidence = judge(
      checks.map((check) => ({ ...none, outcome: "passed", ...check })),
      [],
    );
    return retellEvidence(evidence.headline, evidence, es);
  };
  expect(headline({ passed: 2, fixed: found("a"), oldFailures: found("b") }, {})).toBe(
    "Pasaron 2 pruebas y 1 comprobación más. 1 fallo corregido. Queda 1 fallo previo: b.",
  );
  expect(headline({ outcome: "failed", newFailures: found("a", "b") })).toBe("2 fallos nuevos: a, b.");

  const accepted = (...statuses) => {
    const requirements = statuses.map((status) => ({ text: "x", status }));
    return retellAcceptance({ ...conclude(requirements), requirements }, es);
  };
  expect([accepted("passed"), accepted("passed", "failed"), accepted("untested")]).toEqual([
    "1 de 1 requisito superó las pruebas independientes.",
    "1 de 2 requisitos sin cumplir: x.",
    "1 de 1 requisito sin probar: x.",
  ]);
});

test("the verdicts' fixed sentences are still the runtime's", () => {
  const folders = ["verify/src", "runtime/src/verification", "runtime/src/acceptance"];
  const source = folders
    .flatMap((folder) =>
      readdirSync(join(import.meta.dirname, "../packages", folder), { recursive: true, withFileTypes: true }),
    )
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"))
    .join();
  expect(Object.values(en.verdicts).filter((sentence) => !source.includes(sentence))).toEqual([]);
});
