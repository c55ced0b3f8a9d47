import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { splitLines } from "@tiller/protocol";
import { POWERSHELL_FLAGS } from "../programs/powershell.ts";

// The first answer waits for a cold PowerShell and a compiler, and a keeper that is given up is not started again.
const ANSWER_TIMEOUT_MS = 30_000;

// C# 5, which is what Windows PowerShell compiles. Each request gets one line: a number.
const SOURCE = `
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

public static class JobKeeper {
  const int Accounting = 1, ExtendedLimits = 9, KillOnClose = 0x2000;
  const int SetQuotaAndTerminate = 0x101, QueryLimited = 0x1000;

  [DllImport("kernel32")] static extern IntPtr CreateJobObjectW(IntPtr attributes, IntPtr name);
  [DllImport("kernel32")] static extern bool SetInformationJobObject(IntPtr job, int kind, int[] data, int size);
  [DllImport("kernel32")] static extern bool QueryInformationJobObject(IntPtr job, int kind, [Out] int[] data, int size, IntPtr written);
  [DllImport("kernel32")] static extern bool AssignProcessToJobObject(IntPtr job, IntPtr process);
  [DllImport("kernel32")] static extern bool IsProcessInJob(IntPtr process, IntPtr job, out bool result);
  [DllImport("kernel32")] static extern IntPtr OpenProcess(int access, bool inherit, int pid);
  [DllImport("kernel32")] static extern bool CloseHandle(IntPtr handle);

  static readonly Dictionary<int, IntPtr> jobs = new Dictionary<int, IntPtr>();

  static int Add(int leader) {
    IntPtr job = jobs[leader] = CreateJobObjectW(IntPtr.Zero, IntPtr.Zero);
    int[] limits = new int[IntPtr.Size == 8 ? 36 : 28];
    limits[4] = KillOnClose;
    IntPtr process = OpenProcess(SetQuotaAndTerminate, false, leader);
    bool added = SetInformationJobObject(job, ExtendedLimits, limits, limits.Length * 4) && AssignProcessToJobObject(job, process);
    CloseHandle(process);
    return added ? 1 : 0;
  }

  static int Has(IntPtr job, int pid) {
    IntPtr process = OpenProcess(QueryLimited, false, pid);
    bool inside;
    bool has = IsProcessInJob(process, job, out inside) && inside;
    CloseHandle(process);
    return has ? 1 : 0;
  }

  static int End(IntPtr job, int leader) {
    int[] counts = new int[12];
    QueryInformationJobObject(job, Accounting, counts, counts.Length * 4, IntPtr.Zero);
    CloseHandle(job);
    jobs.Remove(leader);
    return counts[10];
  }

  static int Answer(string[] words) {
    if (words[0] == "ready") return 1;
    int leader = int.Parse(words[1]);
    if (words[0] == "add") return Add(leader);
    IntPtr job;
    if (!jobs.TryGetValue(leader, out job)) return 0;
    return words[0] == "has" ? Has(job, int.Parse(words[2])) : End(job, leader);
  }

  public static void Serve() {
    for (string line; (line = Console.ReadLine()) != null; ) Console.WriteLine(Answer(line.Split(' ')));
  }
}`;

type Request = "ready" | `add ${number}` | `has ${number} ${number}` | `end ${number}`;

/**
 * A PowerShell process that holds a Windows job object for each command, which Node cannot do. Windows ends a job's
 * processes when its handle closes, so they also end when the keeper does, and the keeper ends with us.
 */
export class JobKeeper {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #waiting: ((answer: number) => void)[] = [];
  #isGone = false;

  constructor(powerShell: string, env: NodeJS.ProcessEnv) {
    const start = "Add-Type -TypeDefinition $env:TILLER_KEEPER; [JobKeeper]::Serve()";
    // Otherwise PowerShell reads the requests as input for its pipeline.
    this.#child = spawn(powerShell, ["-InputFormat", "None", ...POWERSHELL_FLAGS, start], {
      env: { ...env, TILLER_KEEPER: SOURCE },
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
    });
    const gone = (): void => this.close();
    this.#child.on("error", gone).on("close", gone);
    this.#child.stdin.on("error", gone);
    this.#child.stdout.on(
      "data",
      splitLines((line) => /^\d+\s*$/.test(line) && this.#waiting.shift()?.(Number(line)), gone),
    );
  }

  /** `add`, `has` and `ready` give 1 for yes, and `end` the number of processes that it ended. With no keeper, 0. */
  async ask(request: Request): Promise<number> {
    if (this.#isGone) return 0;
    const timer = setTimeout(() => this.close(), ANSWER_TIMEOUT_MS);
    this.#child.stdin.write(`${request}\n`);
    return new Promise<number>((resolve) => this.#waiting.push(resolve)).finally(() => clearTimeout(timer));
  }

  close(): void {
    this.#isGone = true;
    this.#child.kill();
    for (const resolve of this.#waiting.splice(0)) resolve(0);
  }
}
