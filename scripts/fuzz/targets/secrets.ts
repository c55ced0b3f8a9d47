import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createStreamMask, maskSecrets } from "../../../packages/diagnostics/src/mask.ts";
import { STORED, splitCredentials } from "../../../packages/runtime/src/mcp/config/credentials.ts";
import { Secrets } from "../../../packages/runtime/src/memory/secrets.ts";
import { findSettings } from "../../../packages/shell/src/sandbox/tool-settings.ts";
import { maskCommandLine } from "../../../packages/tools/src/system/command-line.ts";
import { mutate } from "../mutate.ts";
import { save, type Target, throughFilter } from "../target.ts";

const SECRET = "fuzzed-key-0123456789";
const SECRETS = `Authorization: Bearer abc.def\nhttps://me:pw@host/?token=a1 password="b c" sk-${"a1".repeat(12)}\n`;
const TOKENS = ["Bearer ", "sk-", "://", "token=", "eyJ", "-----BEGIN PRIVATE KEY-----", "fuzzed-"];
const GIT_CONFIG = '[user]\n\tname = A\n[url "https://me:pw@host/"]\n\tinsteadOf = b\n[http]\n\textraHeader = c\n';

export const targets: Record<string, Target> = {
  masking(dice) {
    const input = mutate(dice, SECRETS, TOKENS) + SECRET + mutate(dice, SECRETS, TOKENS);
    return {
      input,
      check() {
        assert(!maskSecrets(input, [SECRET]).includes(SECRET));
        assert(!throughFilter(createStreamMask([SECRET]), dice.cut(input)).includes(SECRET));
        assert(!maskCommandLine(["a", "--password", SECRET, input.replace(SECRET, "")]).includes(SECRET));
      },
    };
  },
  "lesson-secrets"(dice) {
    const input = `NAME=${SECRET}\n${mutate(dice, SECRETS, [...TOKENS, " is ", "export ", " #"])}`;
    return {
      input,
      check() {
        const secrets = new Secrets(new Set());
        secrets.addFile(input);
        assert(!secrets.mask(input).includes(SECRET));
      },
    };
  },
  "mcp-credentials"(dice) {
    const sample = dice.pick(["https://me:pw@host/?api_key=a1&b=c", "--token=abc", "Authorization: Bearer abc"]);
    const input = mutate(dice, sample, [...TOKENS, "a=", "@"], 20_000);
    return {
      input,
      check() {
        const { fields, credentials } = splitCredentials({ command: "a", args: [input] });
        const joined = fields.args?.[0]?.replace(STORED, (whole, name) => credentials[name] ?? whole);
        assert.equal(joined, input, "The server would not get what was typed.");
      },
    };
  },
  "tool-settings"(dice) {
    const input = `${mutate(dice, GIT_CONFIG, [...TOKENS, "https://", "[a]"])}\n_authToken=${SECRET}\n`;
    return {
      input,
      check(folder) {
        save(folder, ".gitconfig", input);
        const env = { HOME: folder, USERPROFILE: folder };
        const [shown] = findSettings(env, join(folder, "work"), folder);
        assert(shown && !readFileSync(shown.source, "latin1").includes(SECRET), "The sandbox would show a token.");
      },
    };
  },
};
