import { calls, callsAll, fails, rawChunks, says, startModel } from "@tiller/testkit";
import { expect, test } from "vitest";
import { images, open, question } from "./conformance-client.ts";

const api = "gemini";
const chunk = (parts: object[], finishReason?: string) => ({ candidates: [{ content: { parts }, finishReason }] });

test.each([
  ["gemini-3.8-flash", "minimal", { includeThoughts: true, thinkingLevel: "LOW" }],
  ["gemini-3-flash-preview", "none", { includeThoughts: true, thinkingLevel: "MINIMAL" }],
  ["gemini-flash-latest", "xhigh", { includeThoughts: true, thinkingLevel: "HIGH" }],
  ["models/gemini-4-argon", "medium", { includeThoughts: true, thinkingLevel: "MEDIUM" }],
  ["gemini-2.5-flash", "medium", { includeThoughts: true, thinkingBudget: 2000 }],
  ["gemini-2.5-flash", "low", { includeThoughts: true, thinkingBudget: 1000 }],
  ["gemini-2.5-flash", "none", { includeThoughts: false, thinkingBudget: 0 }],
  ["gemini-2.5-pro", "none", { includeThoughts: true, thinkingBudget: 128 }],
  ["gemini-2.0-flash", "high", undefined],
  ["gemma-3-27b-it", "high", undefined],
] as const)("%s at effort %s is sent %j", async (model, effort, thinkingConfig) => {
  await using server = await startModel([says("Hi.")], { api });
  await (await open(api, server, { model, effort, thinkingBudget: 2000, topK: 5 })).step();
  expect(server.rejections).toEqual([]);
  expect(server.requests[0].generationConfig).toEqual({ topK: 5, thinkingConfig });
  expect(JSON.stringify(server.requests[0])).toContain("Be brief.");
});

test("a signature returns on its own part, also when the call has been given another id", async () => {
  const script = [
    callsAll(["read_file", { path: "a" }], ["read_file", { path: "b" }]),
    says("Both read."),
    says("Bye."),
  ];
  await using server = await startModel(script, { api });
  const { step } = await open(api, server);

  const renamed = JSON.parse(JSON.stringify(await step()).replaceAll("g1_", "ours_"));
  await step([...(await step(renamed)), question]);

  const [, called, , answered] = server.requests[2].contents;
  const thoughtSignature = expect.stringMatching(/=$/);
  expect(called.parts).toEqual([
    { functionCall: { id: "ours_0", name: "read_file", args: { path: "a" } }, thoughtSignature },
    { functionCall: { id: "ours_1", name: "read_file", args: { path: "b" } } },
  ]);
  expect(answered.parts).toEqual([{ text: "Both read." }, { text: "", thoughtSignature }]);
  expect(server.rejections).toEqual([]);
});

test("an older model gets images beside the responses, and a GIF in words", async () => {
  await using server = await startModel([calls("read_file", {}), says("I see.")], { api });
  const { step } = await open(api, server, { model: "gemini-2.5-flash" });
  await step(await step([question], { images: [...images, { mediaType: "image/gif", blob: "picture" }] }));
  expect(server.requests[1].contents[2].parts).toMatchObject([
    { functionResponse: {} },
    { inlineData: { mimeType: "image/png" } },
  ]);
  expect(server.lastToolResult()).toContain("An image is left out");
});

test.each([
  ["a spent quota", fails(429, "Quota exceeded. Please retry in 34.5s."), { blames: "key", retryAfterMs: 34_500 }],
  ["a malformed call", rawChunks(chunk([], "MALFORMED_FUNCTION_CALL")), { finishReason: "malformed" }],
  ["a blocked prompt", rawChunks({ promptFeedback: { blockReason: "OTHER" } }), { finishReason: "content_filter" }],
  [
    "a bare error after some text",
    rawChunks(chunk([{ text: "So" }]), '{"error":{"code":503}}'),
    { cause: "transient" },
  ],
  [
    "an array of events",
    rawChunks(JSON.stringify([chunk([{ text: "A" }]), chunk([{ text: "B" }], "STOP")])),
    { text: "AB" },
  ],
])("%s is understood", async (_name, scripted, expected) => {
  await using server = await startModel([scripted], { api });
  expect(await (await open(api, server)).send()).toMatchObject(expected);
});

test("the address may end in the API's version, and a model's name cannot change the path", async () => {
  await using server = await startModel([says("Hi.")], { api });
  expect(await (await open(api, { baseUrl: `${server.baseUrl}/v1beta/` })).send()).toMatchObject({ text: "Hi." });
  expect(await (await open(api, server, { model: "../files" })).send()).toMatchObject({ blames: "model" });
  expect(server.rejections).toEqual([]);
});
