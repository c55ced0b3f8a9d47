// What each part's source may import. Imports point one way; docs/architecture.md draws the layers.
const BASE = ["protocol", "diagnostics"];
const MACHINE = ["workspace", "shell"];
const SERVICES = ["models", "tools", "store", "verify"];

const MAY_IMPORT = {
  "packages/protocol": [],
  "packages/diagnostics": [],
  "packages/testkit": [],
  "packages/client": ["protocol"],
  "packages/agent": ["protocol"],
  "packages/workspace": BASE,
  "packages/shell": BASE,
  "packages/models": ["agent", ...BASE],
  "packages/tools": ["agent", ...MACHINE, ...BASE],
  "packages/store": ["agent", ...MACHINE, ...BASE],
  "packages/verify": [...MACHINE, ...BASE],
  "packages/runtime": ["agent", ...SERVICES, ...MACHINE, ...BASE],
  "apps/ui": ["client", "protocol"],
  "apps/gateway": ["shell", ...BASE],
  "apps/cli": ["gateway", "runtime", "client", ...BASE],
  "apps/desktop": ["gateway", "runtime", "client", ...BASE],
};

const PARTS = "^(apps|packages)/";

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([part, allowed]) => ({
      name: `layer-of-${part.split("/")[1]}`,
      from: { path: `^${part}/src/` },
      to: { path: PARTS, pathNot: [`^${part}/src/`, ...allowed.map((name) => `${PARTS}${name}/src/`)] },
    })),
    {
      name: "every-part-has-a-layer",
      from: { path: PARTS, pathNot: Object.keys(MAY_IMPORT).map((part) => `^${part}/`) },
      to: {},
    },
    {
      name: "siblings-import-only-types-from-agent",
      from: { path: `^packages/(${SERVICES.join("|")})/src/` },
      to: { path: "^packages/agent/", dependencyTypesNot: ["type-only"] },
    },
    { name: "agent-has-no-io", from: { path: "^packages/agent/src/" }, to: { pathNot: "^packages/(agent|protocol)/" } },
    {
      name: "no-node-in-the-browser",
      from: { path: "^(apps/ui|packages/(client|protocol))/src/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "only-store-opens-sqlite",
      from: { path: "/src/", pathNot: "^packages/store/" },
      to: { path: "better-sqlite3" },
    },
    { name: "no-cycles", from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } } },
    { name: "every-import-resolves", from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
