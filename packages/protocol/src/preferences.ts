import { ACCEPTANCE_MODES, SUBAGENT_MODES } from "./constants.ts";
import { EFFORTS } from "./providers.ts";

/** A list of words is a choice among them. */
export type PreferenceControl = "switch" | "number" | "text" | "lines" | "secret" | "agent" | readonly string[];

/** The settings that can be saved, under the names of their variables, in the groups that the window shows. */
export const PREFERENCE_GROUPS = {
  reasoning: {
    ENABLE_MODEL_REASONING: "switch",
    MODEL_REASONING_EFFORT: EFFORTS,
    SHOW_MODEL_THOUGHTS: "switch",
    GEMINI_THINKING_BUDGET: "number",
  },
  sampling: { TEMPERATURE: "number", TOP_P: "number", TOP_K: "number" },
  abilities: {
    CONTEXT_WINDOW_TOKENS: "number",
    MODEL_SUPPORTS_TOOLS: "switch",
    ENABLE_TEXT_TOOL_CALL_RECOVERY: "switch",
  },
  retries: { MAX_RETRIES: "number", RETRY_DELAY: "number", MODEL_TIMEOUT: "number" },
  builtin: {
    BUILTIN_GPU: ["auto", "off"],
    BUILTIN_THREADS: "number",
    BUILTIN_IDLE_TIMEOUT: "number",
    HF_ENDPOINT: "text",
  },
  work: {
    DEFAULT_AGENT: "agent",
    VERIFICATION: "switch",
    ACCEPTANCE: ACCEPTANCE_MODES,
    SUBAGENTS: SUBAGENT_MODES,
    STRICT_MODE: "switch",
    AUTO_TITLES: "switch",
  },
  instructions: { AGENT_PROJECT_SKILLS_DIR: "text", AGENT_GLOBAL_SKILLS_DIR: "text", PROMPT_PATH: "text" },
  tools: {
    ENABLE_FILESYSTEM_TOOLS: "switch",
    ENABLE_SHELL_TOOL: "switch",
    ENABLE_SEARCH_TOOLS: "switch",
    ENABLE_SYSTEM_TOOLS: "switch",
    ENABLE_PROCESS_TOOLS: "switch",
  },
  web: {
    TAVILY_API_KEY: "secret",
    FIRECRAWL_URL: "text",
    FIRECRAWL_API_KEY: "secret",
    SEARXNG_URL: "text",
    FIRECRAWL_TIMEOUT: "number",
    HTTP_RETRIES: "number",
  },
  turn: {
    MAX_LOOPS: "number",
    MAX_TOOL_CALLS: "number",
    MAX_TURN_OUTPUT_TOKENS: "number",
    MAX_TURN_TOKENS: "number",
    TURN_TIMEOUT: "number",
    SUBAGENT_MAX_STEPS: "number",
    STREAM_TEXT_MAX_CHARS: "number",
  },
  calls: {
    SHELL_TIMEOUT: "number",
    MAX_BACKGROUND_PROCESSES: "number",
    MAX_PARALLEL_TOOL_CALLS: "number",
    MAX_FILE_SIZE: "number",
    MAX_READ_LINES: "number",
    MAX_TOOL_OUTPUT: "number",
    MAX_SEARCH_CHARS: "number",
  },
  context: {
    SESSION_SIZE: "number",
    MAX_HISTORY_MESSAGES: "number",
    SUMMARY_KEEP_LAST: "number",
    SUMMARY_RESERVED_TOKENS: "number",
  },
  loops: {
    TOOL_LOOP_LIMIT_MUTATING: "number",
    TOOL_LOOP_LIMIT_READONLY: "number",
    TOOL_LOOP_WINDOW: "number",
    SELF_CORRECTION_RETRY_LIMIT: "number",
  },
  memory: { MEMORY: "switch", MEMORY_DATABASE_URL: "secret", EMBEDDING_MODEL: "text" },
  approvals: {
    ENABLE_APPROVALS: "switch",
    ALLOW_EXTERNAL_PROCESS_CONTROL: "switch",
    PROTECTED_PATHS: "lines",
    HIDDEN_PATHS: "lines",
  },
  sandbox: { SANDBOX: ["auto", "required", "off"] },
  undo: {
    UNDO_DISK_BUDGET: "number",
    UNDO_MAX_FILE_SIZE: "number",
    UNDO_MAX_FILES: "number",
    UNDO_MAX_TOTAL_SIZE: "number",
  },
  logs: {
    LOG_LEVEL: ["debug", "info", "warn", "error"],
    LOG_FORMAT: ["text", "json"],
    RUN_LOG_DISK_BUDGET: "number",
    DEBUG_REASONING_STREAM: "switch",
  },
} as const satisfies Record<string, Record<string, PreferenceControl>>;

export type PreferenceGroup = keyof typeof PREFERENCE_GROUPS;
export type PreferenceName = { [Group in PreferenceGroup]: keyof (typeof PREFERENCE_GROUPS)[Group] }[PreferenceGroup];

export const PREFERENCES: Readonly<Record<PreferenceName, PreferenceControl>> = Object.assign(
  {},
  ...Object.values(PREFERENCE_GROUPS),
);
export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as PreferenceName[];
