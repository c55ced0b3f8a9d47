import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished } from "vitest";
import { buildDocument } from "../src/openapi/document.ts";

// The document lets later versions add fields. Here, a field that it does not name is a mistake.
const { paths, components } = JSON.parse(JSON.stringify(buildDocument()), (_key, value) =>
  value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value,
);
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
ajv.addSchema({ components }, "api");

/** Empty if the value fits the schema at that address. */
export function misfits(address: string, value: unknown): string[] {
  const validate = ajv.getSchema(`api${address}`);
  return validate(value)
    ? []
    : [`${address}: ${JSON.stringify(validate.errors.slice(0, 5))} in ${JSON.stringify(value).slice(0, 1000)}`];
}

export function eventMisfits(event: { at?: string }): string[] {
  return misfits(`#/components/schemas/${event.at ? "ChatEvent" : "AppEvent"}`, event);
}

/** Fails the test if a gateway that it starts answers against the document. Collects the operations that succeeded. */
export function checkAnswers(): Set<string> {
  const answered = new Set<string>();
  const problems: string[] = [];

  async function check({ method, routeOptions: { url = "" } }, { statusCode }, payload) {
    if (typeof payload !== "string") return payload;
    const operation = paths[url.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()];
    const response = statusCode >= 400 ? components.responses.Refused : operation?.responses[statusCode];
    if (!response) problems.push(`${method} ${url} answered ${statusCode}, which the document does not list`);
    else problems.push(...misfits(response.content["application/json"].schema.$ref, JSON.parse(payload)));
    if (statusCode === 200) answered.add(operation?.operationId);
    return payload;
  }

  const watchServer = ({ fastify }) => fastify.addHook("onSend", check);
  subscribe("fastify.initialization", watchServer);
  onTestFinished(() => {
    unsubscribe("fastify.initialization", watchServer);
    expect(problems, "answers that do not fit the OpenAPI document").toEqual([]);
  });
  return answered;
}
