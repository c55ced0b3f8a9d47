import { randomBytes } from "node:crypto";
import { needs } from "@tiller/testkit";
import pg from "pg";
import { onTestFinished } from "vitest";

async function run(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** An empty database for one test, on the server that `.ci/run` starts. With `plain`, its user is no administrator. */
export async function tempDatabase(skip, { plain = false } = {}) {
  const server = process.env.TEST_POSTGRES_URL;
  // The other systems' runners have no pgvector.
  if (!server && process.platform !== "linux") skip("needs TEST_POSTGRES_URL");
  needs(Boolean(server), "TEST_POSTGRES_URL, a PostgreSQL with pgvector", skip);
  const name = `test_${randomBytes(6).toString("hex")}`;
  if (plain) await run(server, `CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await run(server, `CREATE DATABASE ${name} ${plain ? `OWNER ${name}` : ""}`);
  onTestFinished(async () => {
    await run(server, `DROP DATABASE ${name} WITH (FORCE)`);
    if (plain) await run(server, `DROP ROLE ${name}`);
  });
  const url = Object.assign(new URL(server), { pathname: name }, plain && { username: name, password: name }).href;
  return { url, query: (sql) => run(url, sql) };
}
