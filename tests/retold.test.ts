import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retellAcceptance, retellEvidence, retellReason } from "../apps/ui/src/retold/retell.ts";
import { retellNotice } from "../apps/ui/src/retold/retell-notice.ts";
import { notices } from "../apps/ui/src/strings/en/notices.ts";
import { retold as en } from "../apps/ui/src/strings/en/retold.ts";
import { retold as es } from "../apps/ui/src/strings/es/retold.ts";
import { notices as ruNotices } from "../apps/ui/src/strings/ru/notices.ts";
import { retold as zh } from "../apps/ui/src/strings/zh/retold.ts";
import { limitError } from "../packages/agent/src/limits.ts";
import { decide } from "../packages/agent/src/policy/decide.ts";
import { diagnose } from "../packages/agent/src/recovery/diagnose.ts";
import { Troubles } from "../packages/agent/src/recovery/troubles.ts";
import * as failures from "../packages/models/src/failures/failures.ts";
import { SILENCE } from "../packages/models/src/network/http-fetch.ts";
import { existingFolder } from "../packages/runtime/src/workspaces/existing-folder.ts";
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

const sourceOf = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(join(import.meta.dirname, "..", folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"))
    .join("\n");

test("the verdicts' fixed sentences are still the runtime's", () => {
  const source = sourceOf(
    "packages/verify/src",
    "packages/runtime/src/verification",
    "packages/runtime/src/acceptance",
  );
  expect(Object.values(en.verdicts).filter((sentence) => !source.includes(sentence))).toEqual([]);
});

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

/** The messages that the runtime puts together from pieces, made by its own code. */
function composedMessages() {
  const server = { provider: "custom", api: "chat_completions", baseUrl: "http://box/v1", model: "m", timeoutMs: 1000 };
  const answer = (status, words, more) => failures.statusFailure({ ...server, ...more }, status, words);
  const codes = [
    "ECONNREFUSED",
    "ENOTFOUND",
    "EHOSTUNREACH",
    "ETIMEDOUT",
    SILENCE,
    "CERT_HAS_EXPIRED",
    "EPROTO",
    "EPIPE",
  ];
  const limits = { maxSteps: 1, maxToolCalls: 1 };
  const more = { maxSteps: 2, maxToolCalls: 2, maxOutputTokens: 2, maxTokens: 2, timeoutSeconds: 2 };
  const failing = (errorKind, times, remedy) => {
    const troubles = new Troubles();
    const outcome = {
      tool: "shell",
      call: "c",
      status: "error",
      errorKind,
      remedy,
      gist: "No.",
      callAge: 1,
      ordinal: 1,
    };
    for (let time = 0; time < times; time++) troubles.steps.push({ outcomes: [{ ...outcome }] });
    const [{ reason, end }] = diagnose(troubles, { maxRecoveries: 8, loops: { window: 10, readOnly: 9, mutating: 9 } });
    return end ?? { message: reason };
  };
  const found = (...ids) => ({ total: ids.length, first: ids.map((id) => ({ id })) });
  const red = (...ids) => ({
    outcome: "failed",
    newFailures: found(...ids),
    oldFailures: found(),
    fixed: found(),
    flaky: found(),
  });
  return [
    ...[301, 400, 401, 402, 403, 404, 429, 503].map((status) => answer(status, "No. Not now")),
    answer(401, "", { apiKey: "key", provider: "ollama" }),
    answer(403, "", { model: undefined }),
    answer(404, "", { api: "anthropic" }),
    answer(404, "model not found"),
    answer(400, "This model's maximum context length is 4096 tokens"),
    answer(400, "context_length_exceeded"),
    failures.streamFailure(server),
    ...codes.map((code) => failures.connectionFailure(server, Object.assign(new Error("No"), { code }))),
    ...[limits, more].flatMap((turn) => Object.keys(turn).map((name) => limitError(name, { limits: {} }, { turn }))),
    refusalOf(() => existingFolder(join(import.meta.dirname, "missing"))),
    failing("timeout", 1),
    failing("stale", 1, { strategy: "refresh_context", detail: "a.txt" }),
    failing("blocked", 2),
    ...[red("a"), red("a", "b")].map((check) => ({ message: judge([check], []).headline })),
  ].map(({ message }) => message);
}

const templatesOf = ({ whole, parts }) =>
  Object.entries({ ...whole, ...parts }).flatMap(([group, templates]) =>
    Object.entries(templates).map(([key, template]) => [`${group}.${key}`, template]),
  );

test("every notice that the window knows is still the runtime's, whole and to the letter", () => {
  // A language in which each template says its own name.
  const named = (groups) =>
    Object.fromEntries(
      Object.entries(groups).map(([group, templates]) => [
        group,
        Object.fromEntries(Object.entries(templates).map(([key, words]) => [key, `<${group}.${key}>${words}`])),
      ]),
    );
  const naming = { whole: named(notices.whole), parts: named(notices.parts) };
  // The line of a retry has a failure without its advice.
  const messages = composedMessages().flatMap((text) => [text, text.replace(/ Try again\b[^.]*\.$/, "")]);
  const told = messages.map((message) => retellNotice(message, naming, "en"));
  expect(told.filter((text) => !text.startsWith("<"))).toEqual([]);

  const packages = ["agent", "client", "models", "runtime", "store", "tools", "workspace"];
  const folders = [
    "prompts",
    "apps/desktop/src",
    "apps/gateway/src",
    ...packages.map((name) => `packages/${name}/src`),
  ];
  const code = sourceOf(...folders).replace(/^description: (.*?)\r?$/gm, '"$1"');
  const servers = readFileSync(join(import.meta.dirname, "../mcp.json"), "utf8");
  const source = servers + code + code.replace(/(\$\{[^{}]*\})+/g, "{}");
  const isWritten = (template) =>
    ['"', "'", "`"].some((mark) => source.includes(mark + template.replace(/\{\w+\}/g, "{}") + mark));
  expect(
    templatesOf(notices).filter(([name, template]) => !told.join().includes(`<${name}>`) && !isWritten(template)),
  ).toEqual([]);
});

test.for(["ru", "zh", "es"])(
  "each notice in %s is reached by its English, and keeps every name in it",
  async (language) => {
    const { notices: wording } = await import(`../apps/ui/src/strings/${language}/notices.ts`);
    const holesOf = ([name, template]) => [name, template.match(/\{\w+\}/g)?.sort()];
    expect(templatesOf(wording).map(holesOf)).toEqual(templatesOf(notices).map(holesOf));

    const example = (template, parts) =>
      template.replace(/\{(\w+)\}/g, (_, name) =>
        parts[name] ? example(Object.values(parts[name])[0], parts) : `«${name}»`,
      );
    const examples = ({ whole, parts }) => templatesOf({ whole }).map(([, template]) => example(template, parts));
    expect(examples(notices).map((text) => retellNotice(text, wording, language))).toEqual(examples(wording));
  },
);

test("a notice is translated with its cause, and what is quoted or unknown is left alone", () => {
  const retell = (text) => retellNotice(text, ruNotices, "ru");
  expect(retell("The request for a summary failed. The turn reached its limit of 20,000 tokens.")).toBe(
    "Не удалось получить краткое изложение. Ход достиг лимита: токенов — 20\u00a0000.",
  );
  expect(
    retell("Ollama at box failed with status 500 (it is limiting requests $& {server}). Try again in a moment."),
  ).toBe("Сервер Ollama на box вернул ошибку 500 (it is limiting requests $& {server}). Повторите чуть позже.");
  const unknown = ["It can fly. notes is a file. Choose a folder.", "The download ended early. Resume it. Or do not."];
  expect(unknown.map(retell)).toEqual(unknown);
});
