import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, messageOf, TillerError } from "@tiller/protocol";
import pg from "pg";

const CONNECT_MS = 5000;
const QUERY_MS = 10_000;
const GOODBYE_MS = 100;

export type Query = <Row extends object>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** A small pool whose every wait is bounded. Its errors name the server, and never the password. */
export class PostgresConnection {
  readonly #pool: pg.Pool;
  readonly #sockets = new Set<Socket>();
  readonly name: string;

  constructor(url: string) {
    // A URL for a Unix socket has a user and no host, which only the driver can parse.
    const parsed = URL.parse(url.replace("@/", "@localhost/"));
    if (!parsed || !/^postgres(ql)?:$/.test(parsed.protocol)) {
      const form = "postgres://USER@HOST/DATABASE. In a password, percent-encode any of @ / ? #";
      throw new TillerError("invalid_config", `MEMORY_DATABASE_URL must have the form ${form}`);
    }
    this.name = `PostgreSQL at ${parsed.host || "localhost"}`;
    this.#pool = new pg.Pool({
      connectionString: url,
      application_name: "tiller",
      max: 3,
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: QUERY_MS,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
        return socket;
      },
    });
    // A connection that breaks is dropped, and any query on it rejects. Unheard, the event would end the process.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  readonly query: Query = (sql, values) => this.#using((query) => query(sql, values));

  /** One transaction, while no other client has a lock of this name. */
  exclusively<Result>(lock: string, work: (query: Query) => Promise<Result>): Promise<Result> {
    return this.#using(async (query) => {
      // The timeout frees the lock of a teammate whose network went away.
      await query(`BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${QUERY_MS}`);
      await query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", [`tiller ${lock}`]);
      const result = await work(query);
      await query("COMMIT");
      return result;
    });
  }

  async close(): Promise<void> {
    await Promise.race([this.#pool.end(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    for (const socket of this.#sockets) socket.destroy();
  }

  async #using<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    let client: pg.PoolClient | undefined;
    try {
      const connected = await this.#pool.connect();
      client = connected;
      const result = await work(async (sql, values) => (await connected.query(sql, values)).rows);
      client.release();
      return result;
    } catch (error) {
      // Ending the connection rolls back, also where the server no longer answers.
      client?.release(true);
      if (error instanceof TillerError) throw error;
      throw new TillerError("unavailable", `${this.name} failed: ${messageOf(error) || codeOf(error)}.`);
    }
  }
}
