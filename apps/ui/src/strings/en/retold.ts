import { count } from "./count.ts";

/** What the runtime writes, to the letter: `retold` knows a sentence by its English. */
export const retold = {
  reasons: {
    host: "It runs outside the sandbox, with your full access to this computer.",
    inspection: "It reports on this computer, so it has to run outside the sandbox, with your full access.",
    noSandbox: "No sandbox is in use here, so it runs with your full access to this computer.",
    git: "Git's settings can run programs, so it asks until you trust this folder.",
    unsurveyed:
      "It reads a folder too big for its secret files to be hidden first. A smaller folder, or the grep tool, would not ask.",
    network: "It can reach the network.",
    job: "It keeps running in the background.",
    mayChange: "It may change files in the workspace.",
    unparsed: "Tiller could not work out what this command does.",
    destroys: "It deletes or overwrites something that undo may not bring back.",
    overwrites: "It deletes or overwrites files.",
    everyChange: "In this mode you see every change before it is made.",
    deletes: "Only Auto mode deletes without asking.",
    privateAddress: "That address leads to this computer or a private network.",
    download: "It saves a file from the web, and Tiller cannot show you what is in it.",
    madeUp: "The model made this address up or changed it, and an address can carry your data out.",
    actsOnPage: "It acts on a web page, where you may be signed in. Undo does not cover that.",
    opensPage: "It opens a page in the built-in browser.",
    mcp: "It is a tool of an MCP server, which runs outside the sandbox. Tiller cannot see what it will do.",
    extension: "It is a tool of an extension, which runs outside the sandbox. Tiller cannot see what it will do.",
  },
  reasonsAbout: {
    secret: (path: string): string => `${path} may hold passwords or keys.`,
    outside: (path: string): string => `${path} is outside the workspace.`,
    runsLater: (path: string): string => `${path} can run programs later, outside the sandbox.`,
    checkConfig: (path: string): string => `${path} decides how this project is checked.`,
    permanent: (path: string): string => `Undo could not bring all of ${path} back.`,
    notOurs: (name: string): string => `Tiller did not start ${name}.`,
  },
  verdicts: {
    noCode: "No code was changed.",
    noChecks: "No checks were found for the changed code. You can name some in .tiller/verify.json.",
    noTests: "The checks found no tests to run.",
    noneGreen: "No check ran green. All that fails was failing before.",
    stopped: "The checks were stopped before they finished.",
    notRun: "The checks were not run.",
    sandboxOff: "The sandbox is switched off.",
    noSandbox: "No sandbox works here.",
    changedMeanwhile: "Files changed while the checks ran. Run them again.",
    editedTests: "Tests were edited, and fail as they were written before:",
    flaky: "Flaky:",
    unchecked: "No check was found for",
    notInstalled: "Not run, as it is not installed:",
    testerSlow: "An independent test can take minutes on a local model, so it was not started.",
    testerStopped: "The independent test was stopped before it finished.",
    noRequirements: "The tester named no requirements.",
  },
  passed(tests: number, others: number): string {
    const what = [tests && count(tests, "test"), others && count(others, tests ? "other check" : "check")];
    return `${what.filter(Boolean).join(" and ")} passed.`;
  },
  fixed: (n: number): string => `${count(n, "failure")} fixed.`,
  newFailures: (n: number): string => `${count(n, "new failure")}:`,
  oldFailures: (n: number): string => `${count(n, "old failure")} ${n === 1 ? "remains" : "remain"}:`,
  met: (n: number): string => `${n} of ${count(n, "requirement")} passed independent tests.`,
  notMet: (n: number, total: number): string => `${n} of ${count(total, "requirement")} failed:`,
  untested: (n: number, total: number): string => `${n} of ${count(total, "requirement")} not tested:`,
} as const;
