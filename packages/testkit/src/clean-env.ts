import { tmpdir } from "node:os";
import { join } from "node:path";

const SETTING_PREFIXES = `
  TILLER_ OPENAI_ GEMINI_ GOOGLE_API_ ANTHROPIC_ DEEPSEEK_ LM_STUDIO_ TAVILY_ FIRECRAWL_ SEARXNG_ AGENT_ MODEL_
  PROVIDER_ ENABLE_ MAX_ TOOL_LOOP_ STREAM_ SUMMARY_ CHECKPOINT_ LOG_ SUBAGENT_ RUN_LOG_ TURN_ MEMORY BUILTIN_ UNDO_`;

const SETTING_NAMES = `
  PROVIDER MODEL API_KEY BASE_URL ACTIVE_MODEL_PROFILE_ID CONTEXT_WINDOW_TOKENS TEMPERATURE TOP_P TOP_K
  SHOW_MODEL_THOUGHTS RETRY_DELAY HTTP_RETRIES SELF_CORRECTION_RETRY_LIMIT STRICT_MODE ALLOW_EXTERNAL_PROCESS_CONTROL
  HIDDEN_PATHS SANDBOX PROTECTED_PATHS SHELL_TIMEOUT SESSION_SIZE SESSION_STATE_PATH DEFAULT_AGENT SUBAGENTS VERIFICATION ACCEPTANCE
  EMBEDDING_MODEL MCP_CONFIG_PATH PROMPT_PATH DEBUG DEBUG_REASONING_STREAM AUTO_TITLES HF_ENDPOINT HF_TOKEN LOCAL_SERVER_PORTS`;

const anyOf = (words: string): string => words.trim().split(/\s+/).join("|");
const SETTING = new RegExp(`^(?:${anyOf(SETTING_PREFIXES)})|^(?:${anyOf(SETTING_NAMES)})$`, "i");

/** This process's environment less whatever configures Tiller or a provider, plus `extra`; undefined removes. */
export function cleanEnv(extra: Record<string, string | undefined> = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
  // No test may touch the keychain or the skills of whoever runs it.
  const merged = Object.entries({
    ...Object.fromEntries(inherited),
    KEYCHAIN: "off",
    AGENT_GLOBAL_SKILLS_DIR: join(tmpdir(), "tiller-no-skills"),
    ...extra,
  });
  return Object.fromEntries(merged.filter((entry): entry is [string, string] => entry[1] !== undefined));
}
