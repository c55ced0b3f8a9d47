import { PRESETS, PROVIDERS, TillerError } from "@tiller/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { knownModel, repairAddress } from "../../src/discovery/index.ts";

test.for([
  ["custom", "localhost:1234", "http://localhost:1234/v1"],
  ["custom", ' "HTTP:// 192.168.1.5:8000/v1/chat/completions/" ', "http://192.168.1.5:8000/v1"],
  ["custom", "gpu-box:8000/v1/v1/models", "http://gpu-box:8000/v1"],
  ["custom", "gpu-box:443", "https://gpu-box/v1"],
  ["custom", "[::1]:8000", "http://[::1]:8000/v1"],
  ["custom", "172.32.0.1", "https://172.32.0.1/v1"],
  ["custom", "10.example.com", "https://10.example.com/v1"],
  ["custom", "https//example.com/api/paas/v4/responses#top", "https://example.com/api/paas/v4"],
  ["custom", "http://example.com", "http://example.com/v1"],
  ["custom", "openrouter.ai", "https://openrouter.ai/api/v1"],
  ["llamacpp", "http://0.0.0.0:8080", "http://127.0.0.1:8080/v1"],
  ["ollama", "nas.local", "http://nas.local:11434"],
  ["ollama", "localhost:11434/api/chat", "http://localhost:11434"],
  ["ollama", "localhost:11434/v1/chat/completions", "http://localhost:11434"],
  ["anthropic", "example.com/anthropic/v1/messages", "https://example.com/anthropic"],
  ["gemini", "example.com/v1beta/models/gemini-2.5-pro:generateContent?alt=sse", "https://example.com"],
  ["openai", "", "https://api.openai.com/v1"],
])("for %s, %j means %s", ([provider, typed, meant]) => {
  expect(repairAddress(provider, typed)).toBe(meant);
});

test("every preset's address is left as it is", () => {
  for (const [provider, { baseUrl }] of Object.entries(PRESETS).filter(([, preset]) => preset.baseUrl)) {
    expect(repairAddress(provider, baseUrl)).toBe(baseUrl);
  }
});

test.for([
  ...["", "my server", "1234", "/v1", "http://", "ftp://a.test", "file:///etc", "a.test:99999", "C:\\models", "!!"],
  ...["me:hunter2@a.test", "https://a.test/v1?key=hunter2", "sk-hunter2".repeat(4), "a.".repeat(3000)],
])("%#: nonsense and credentials are refused, and not repeated", (typed) => {
  expect(() => repairAddress("custom", typed)).toThrow(TillerError);
  expect(() => repairAddress("custom", typed)).not.toThrow("hunter2");
});

test("anything is either refused or repaired for good", async () => {
  const pieces = [
    "http://",
    "https:",
    "a.test",
    "localhost",
    ":80",
    "/",
    "/v1",
    "/api",
    "/models",
    "/chat",
    " ",
    "'",
    "?",
    "@",
    ".",
  ];
  const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((chosen) => chosen.join(""));
  const property = fc.property(fc.constantFrom(...PROVIDERS), typed, (provider, text) => {
    let repaired: string;
    try {
      repaired = repairAddress(provider, text);
    } catch (error) {
      return error instanceof TillerError;
    }
    return repairAddress(provider, repaired) === repaired;
  });
  await fc.assert(property, { seed: 5, numRuns: 3000 });
});

test("a model is known by its family, whoever serves it", () => {
  expect(knownModel("anthropic/claude-sonnet-4.6")).toEqual({ contextWindow: 200_000, supportsImages: true });
  expect(knownModel("o3-mini").supportsImages).toBe(false);
  expect(knownModel("o3").supportsImages).toBe(true);
  expect(knownModel("my-finetune")).toEqual({});
});
