export const USAGE = `Tiller does work on your computer with any model, and asks before anything risky.

tiller run --task TEXT     Do one task
  --attach FILE            Send an image, text file, PDF, DOCX or XLSX with the task (up to 10 times)
  --workspace DIR          The folder to work in (default: this one)
  --mode MODE              read-only, ask (default), edits or auto
  --yes                    Allow what would be asked, except the kinds below
  --allow KINDS            Allow these too: secrets, outside, host (comma-separated)
  --chat NAME              Create or continue the chat of this name
  --profile NAME           Use a model profile saved in the app
  --model NAME             Use this model; also --provider openai|gemini|anthropic and --base-url URL
  --effort LEVEL           none, minimal, low, medium, high or xhigh
  --agent NAME             The agent profile of a new chat (default: assistant)
  --skills A,B             Load these skills into a new chat from the start
  --acceptance MODE        Have another agent test the change: auto (default), always or off
  --subagents MODE         smart (default), on or off
  --max-steps N            Stop after N model requests
  --max-tool-calls N       Stop after N tool calls
  --max-output-tokens N    Stop once the model has written N tokens
  --max-tokens N           Stop after N tokens in and out, over all requests
  --timeout TIME           Stop after this much work: seconds, or as in 15m or 2h
  --json                   Print one event a line

tiller resume --chat NAME  Go on with a turn that was interrupted, or that a limit or an error ended
                           (the flags of run, except --task, --attach, --workspace and --mode)

tiller compact --chat NAME Summarise a chat's older messages to make room (also --json, and run's model flags)
  --focus TEXT             What the summary must keep

tiller verify --chat NAME  Run the project's checks on the chat's latest changes (also --json)
  --allow host             Where no sandbox works, run them outside it

tiller accept --chat NAME  Have another agent test those changes against the request (also --json)
  --tests                  Print the tests that it wrote, instead
  --keep                   Copy those tests into the workspace, instead

tiller memory list [WORDS...]
                           List the lessons kept from accepted work (also --workspace DIR, --all, --json)
tiller memory edit ID TEXT Reword one; "delete ID" removes it, and "learn" finishes those that are waiting

tiller changes --chat NAME List the files that a chat changed (also --json)
  --turn N                 Only in this turn
  --diff                   Show the diffs

tiller undo --chat NAME [PATH...]
                           Undo the last turn that changed files, and keep your own work (also --json)
  --turn N                 This turn instead
  --back-to N              This turn and all later ones
  --yes                    Also undo uncertain changes, which may be your own

tiller redo --chat NAME [PATH...]
                           Take back the last undo (also --turn N, --json)

tiller commit --chat NAME [PATH...]
                           Commit the chat's files to git, and no others (also --json)
  --message TEXT           The message (default: one made from your requests)
  --branch NAME            On this new branch

tiller agents              List the agent profiles (also --json)
tiller skills              List the skills and AGENTS.md files, with their problems (also --workspace DIR, --json)

tiller mcp [list]          Start the enabled MCP servers, and show their status (also --json)
tiller mcp add NAME URL [--header "K: V"] [--transport http|sse]
tiller mcp add NAME [--env K=V] [--cwd DIR] -- COMMAND [ARG...]
tiller mcp add [NAME] --from FILE
                           Import JSON as other clients write it; - is standard input
tiller mcp enable|disable NAME [TOOL]
tiller mcp remove|test|log|login|logout NAME
tiller mcp trust           Let this folder's .tiller/mcp.json start its servers (also --yes, --revoke)

tiller extensions [list]   Load the extensions, and show their tools, providers and problems (also --workspace, --json)
tiller extensions trust|revoke [FILE]
                           Let the files in this folder's .tiller/extensions run, or take that back (also --yes)
tiller extensions profile PROVIDER[/MODEL] [--name NAME] [--url URL] [--key-env VARIABLE]
                           Save a model profile for an extension's provider

tiller serve               Serve the interface for a browser, and the HTTP API
  --port N                 The port on 127.0.0.1 (default: 0, any free one)
  --json                   Print {"url", "token"} on one line

tiller doctor              Check the settings and the sandbox, and say how to mend it (also --json)
  --report                 Print a report to attach to a bug, with keys masked (also --chat NAME)

tiller replay FILE         Show a run log, without a model and without running anything (also --json)
  --chat NAME              That of this chat's latest turn, in place of FILE
  --step N                 Print the request of this step

tiller rules               List the saved rules (also --json)
  --remove ID              Remove one
  --deny "WORDS"           Refuse commands that start with these words, here or in --workspace DIR

tiller trust               Let git inspect this folder outside the sandbox (also --workspace DIR, --revoke)

Example:
  OPENAI_BASE_URL=http://localhost:1234/v1 OPENAI_MODEL=qwen3 tiller run --task "Fix the failing test"

Exit status: 0 completed, 1 failed (for undo and redo: a conflict), 2 wrong usage or configuration,
3 stopped at a limit, 4 the change failed verification, 130 cancelled.
`;
