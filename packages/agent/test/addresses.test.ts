import { expect, test } from "vitest";
import { GivenAddresses } from "../src/state/addresses.ts";

const step = { type: "step.started" };
const call = (effects, output, urls = []) => [
  { type: "tool.started", callId: "1", effects },
  { type: "tool.finished", callId: "1", status: "ok", output, sources: urls.map((url) => ({ url })) },
  step,
];
const fetched = (url, given) => ({ kind: "fetch", url, given });

function givenOf(events, urls) {
  const addresses = new GivenAddresses();
  for (const event of events) addresses.apply(event);
  return urls.filter((url) => addresses.has(url));
}

test("what the user wrote is given, with or without a scheme, however many pages follow", () => {
  const said = { type: "message.completed", role: "user", text: "Read docs.test/a, and (https://b.test/x_(y)?z=1)." };
  const links = Array.from({ length: 5001 }, (_, index) => `https://c.test/${index}`);
  const kept = ["https://docs.test/a", "https://b.test/x_(y)?z=1#part", "https://c.test/5000"];
  const events = [said, ...call([fetched("https://docs.test/a", true)], links.join(" "))];
  expect(givenOf(events, [...kept, "https://docs.test/a?x", "https://c.test/0"])).toEqual(kept);
});

test("an echo of the model's own words is not given, nor what other tools print", () => {
  const echoes = ["https://out.test/plans", "https://s.test/?q=nginx", "https://s.test/tag/hunter2abc"];
  const [found, printed] = ["https://nginx.test/docs/nginx?page=2", "https://printed.test/"];
  const events = [
    ...call([{ kind: "search", queries: ["nginx hunter2abc", "out.test/plans"] }], printed, [...echoes, found]),
    ...call([fetched("https://s.test/?q=https%3A%2F%2Fout.test%2Fplans", false)], "https://out.test/plans"),
    ...call([fetched("https://s.test/", true), { kind: "write" }], printed),
    ...call([{ kind: "read" }], printed),
  ];
  expect(givenOf(events, [...echoes, found, printed])).toEqual([found]);
});
