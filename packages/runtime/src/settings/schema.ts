import { LOG_LEVELS } from "@tiller/diagnostics";
import { ACCEPTANCE_MODES, EFFORTS, SUBAGENT_MODES } from "@tiller/protocol";
import * as z from "zod";
import { address, count, countOrNone, flag, globs, isTrue, oneOf, ports, sampling, seconds, size } from "./values.ts";

const text = z.string().optional();

/** Every setting. Tests hold `.env.example` and `docs/settings.md` to it. */
export const Settings = z.object({
  PROVIDER: oneOf(["openai", "gemini", "anthropic"], { google: "gemini", claude: "anthropic" }).optional(),
  OPENAI_API_KEY: text,
  OPENAI_MODEL: text,
  OPENAI_BASE_URL: address().optional(),
  GEMINI_API_KEY: text,
  GEMINI_MODEL: text,
  GEMINI_BASE_URL: address().optional(),
  ANTHROPIC_API_KEY: text,
  ANTHROPIC_MODEL: text,
  ANTHROPIC_BASE_URL: address().optional(),
  DEEPSEEK_API_KEY: text,
  LM_STUDIO_URL: address().optional(),
  LM_STUDIO_API_KEY: text,
  LM_STUDIO_MODEL: text,
  ACTIVE_MODEL_PROFILE_ID: text,
  LOCAL_SERVER_PORTS: ports().optional(),
  KEYCHAIN: oneOf(["auto", "off"]).prefault("auto"),

  MODEL_API: oneOf(["responses", "chat_completions"], { chat: "chat_completions" }).optional(),
  CONTEXT_WINDOW_TOKENS: count(256).optional(),
  TEMPERATURE: sampling(2).prefault("none"),
  TOP_P: sampling(1).prefault("none"),
  TOP_K: countOrNone().prefault("none"),
  MODEL_SUPPORTS_IMAGES: flag().optional(),
  MODEL_SUPPORTS_TOOLS: flag().prefault("true"),
  ENABLE_TEXT_TOOL_CALL_RECOVERY: flag().prefault("true"),

  ENABLE_MODEL_REASONING: flag().prefault("true"),
  MODEL_REASONING_EFFORT: oneOf(EFFORTS).prefault("medium"),
  GEMINI_THINKING_BUDGET: count(0).prefault("4096"),
  SHOW_MODEL_THOUGHTS: flag().prefault("false"),

  BUILTIN_GPU: oneOf(["auto", "off"]).prefault("auto"),
  BUILTIN_THREADS: count(1).optional(),
  BUILTIN_IDLE_TIMEOUT: seconds(1).prefault("600"),

  MAX_RETRIES: count(0).prefault("3"),
  RETRY_DELAY: seconds(0).prefault("2"),
  MODEL_TIMEOUT: seconds(0.1).prefault("600"),

  MAX_LOOPS: count(1).prefault("50"),
  MAX_TOOL_CALLS: countOrNone().prefault("none"),
  MAX_TURN_OUTPUT_TOKENS: countOrNone().prefault("none"),
  MAX_TURN_TOKENS: countOrNone().prefault("none"),
  TURN_TIMEOUT: countOrNone().prefault("none"),
  TOOL_LOOP_WINDOW: count(2).prefault("50"),
  TOOL_LOOP_LIMIT_MUTATING: count(2).prefault("3"),
  TOOL_LOOP_LIMIT_READONLY: count(2).prefault("5"),
  SELF_CORRECTION_RETRY_LIMIT: count(0).prefault("8"),
  MAX_PARALLEL_TOOL_CALLS: count(1).prefault("4"),
  STRICT_MODE: flag().prefault("false"),

  AGENT_WORKSPACE: text,
  ENABLE_FILESYSTEM_TOOLS: flag().prefault("true"),
  ENABLE_SHELL_TOOL: flag().prefault("true"),
  ENABLE_SEARCH_TOOLS: flag().prefault("true"),
  ENABLE_SYSTEM_TOOLS: flag().prefault("true"),
  ENABLE_PROCESS_TOOLS: flag().prefault("true"),
  ALLOW_EXTERNAL_PROCESS_CONTROL: flag().prefault("false"),
  ENABLE_APPROVALS: flag().prefault("true"),
  SANDBOX: oneOf(["auto", "required", "off"]).prefault("auto"),
  PROTECTED_PATHS: globs().prefault(""),
  HIDDEN_PATHS: globs().prefault(""),
  SHELL_TIMEOUT: seconds(0.1).prefault("120"),

  MAX_FILE_SIZE: size().prefault("300MiB"),
  MAX_READ_LINES: count(1).prefault("2000"),
  MAX_TOOL_OUTPUT: count(100).prefault("16000"),
  MAX_SEARCH_CHARS: count(100).prefault("15000"),
  MAX_BACKGROUND_PROCESSES: count(1).prefault("5"),
  STREAM_TEXT_MAX_CHARS: count(1).prefault("2000000"),
  STREAM_EVENTS_MAX: count(1).prefault("10000"),
  STREAM_TOOL_BUFFER_MAX: size().prefault("128KiB"),

  SESSION_SIZE: count(256).optional(),
  SUMMARY_RESERVED_TOKENS: count(0).optional(),
  SUMMARY_KEEP_LAST: count(0).prefault("4"),
  MAX_HISTORY_MESSAGES: countOrNone().prefault("none"),

  TAVILY_API_KEY: text,
  TAVILY_URL: address().prefault("https://api.tavily.com"),
  FIRECRAWL_URL: address().optional(),
  FIRECRAWL_API_KEY: text,
  FIRECRAWL_TIMEOUT: seconds(0.1).prefault("30"),
  SEARXNG_URL: address().optional(),
  HF_ENDPOINT: address().prefault("https://huggingface.co"),
  HF_TOKEN: text,
  HTTP_RETRIES: count(0).prefault("2"),

  DEFAULT_AGENT: z.string().prefault("assistant"),
  AGENT_PROJECT_SKILLS_DIR: z.string().prefault(".agents/skills"),
  AGENT_GLOBAL_SKILLS_DIR: z.string().prefault("~/.agents/skills"),
  VERIFICATION: flag().prefault("on"),
  ACCEPTANCE: oneOf(ACCEPTANCE_MODES).prefault("auto"),
  SUBAGENTS: oneOf(SUBAGENT_MODES).prefault("smart"),
  SUBAGENT_MAX_STEPS: count(1).prefault("20"),
  AUTO_TITLES: flag().prefault("true"),
  MEMORY: flag().prefault("on"),
  MEMORY_DATABASE_URL: text,
  EMBEDDING_MODEL: text,

  UNDO_MAX_FILE_SIZE: size().prefault("100MB"),
  UNDO_MAX_FILES: count(1).prefault("500000"),
  UNDO_MAX_TOTAL_SIZE: size().prefault("4GB"),
  UNDO_DISK_BUDGET: size().prefault("10GB"),
  UNDO_WATCH: flag().prefault("true"),

  CHECKPOINT_BACKEND: oneOf(["sqlite", "memory"]).prefault("sqlite"),
  CHECKPOINT_SQLITE_PATH: z.string().prefault("checkpoints.sqlite"),
  MODEL_PROFILE_CONFIG_PATH: z.string().prefault("config.json"),
  PROVIDER_REGISTRY_PATH: z.string().prefault("provider_registry.json"),
  MCP_CONFIG_PATH: z.string().prefault("mcp.json"),
  PROMPT_PATH: text,

  RUN_LOG_DIR: z.string().prefault("logs/runs"),
  RUN_LOG_DISK_BUDGET: size().prefault("500MB"),
  LOG_FILE: z.string().prefault("logs/agent.log"),
  LOG_LEVEL: oneOf(LOG_LEVELS, { warning: "warn", critical: "error", trace: "debug" }).prefault("info"),
  LOG_FORMAT: oneOf(["text", "json"]).prefault("text"),
  // Shells often hold DEBUG=some:pattern for other programs, which must not stop Tiller.
  DEBUG: z.string().transform(isTrue).prefault("false"),
  DEBUG_REASONING_STREAM: flag().prefault("false"),
});
export type Settings = z.infer<typeof Settings>;
export type SettingName = keyof Settings;

/** The default as one would write it, if there is one. */
export function defaultTextOf(name: SettingName): string | undefined {
  const { def } = Settings.shape[name];
  return "defaultValue" in def ? def.defaultValue : undefined;
}

type Aliases = Partial<Record<SettingName, string[]>>;

/** The families of variables that `PROVIDER` chooses among. */
export const FAMILIES = ["OPENAI", "GEMINI", "ANTHROPIC"] as const;
export type Family = (typeof FAMILIES)[number];

/** Other names for settings. Those for "the model" stand for the variables of the provider in use. */
export function aliasesFor(family: Family): Aliases {
  return {
    PROVIDER: ["AGENT_PROVIDER"],
    MODEL_TIMEOUT: ["LM_STUDIO_TIMEOUT"],
    MAX_LOOPS: ["MAX_TOOL_ROUNDS"],
    [`${family}_MODEL`]: ["AGENT_MODEL"],
    [`${family}_BASE_URL`]: ["AGENT_BASE_URL"],
  };
}

/** Read from Tiller's `.env` only: in a shell these names usually belong to something else. */
export function fileOnlyAliasesFor(family: Family): Aliases {
  return {
    [`${family}_API_KEY`]: ["API_KEY"],
    [`${family}_MODEL`]: ["MODEL", "MODEL_NAME"],
    [`${family}_BASE_URL`]: ["BASE_URL"],
  };
}

/** Commands never see these variables. */
export const SECRET_SETTINGS: readonly string[] = [
  ...Object.keys(Settings.shape).filter((name) => /_(API_KEY|DATABASE_URL)$/.test(name)),
  "TILLER_TOKEN",
  "HF_TOKEN",
  "TILLER_PASSPHRASE",
];
