import { delimiter } from "node:path";

const ADDED_BY_NPM =
  /^(npm_(package_|lifecycle_|command$|(node_)?execpath$|config_((local_|global_)?prefix|user_agent)$)|INIT_CWD$|ELECTRON_RUN_AS_NODE$)/;
const NPM_PATH_ENTRY = /node_modules[\\/]\.bin$|node-gyp-bin$/;

/** npm runs scripts in the project's root, and keeps the user's folder in INIT_CWD. */
export function userFolder(): string {
  return process.env.INIT_CWD ?? process.cwd();
}

/** The environment as it was before `npm run`, so that the user's commands get their own Node and not ours. */
export function userEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(([name]) => !ADDED_BY_NPM.test(name));
  return Object.fromEntries(
    kept.map(([name, value = ""]) => {
      if (name.toUpperCase() !== "PATH") return [name, value];
      return [
        name,
        value
          .split(delimiter)
          .filter((folder) => !NPM_PATH_ENTRY.test(folder))
          .join(delimiter),
      ];
    }),
  );
}
