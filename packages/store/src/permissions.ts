import type { Grant, Mode, Rule, WorkspaceSettings } from "@tiller/protocol";
import type { Database } from "./database.ts";
import { parseStored } from "./trouble.ts";

type RuleRow = Omit<Rule, "grant"> & { grant: string };
type WorkspaceRow = { path: string; mode: Mode; trusted: number };

const RULE = 'id, workspace, chat_id AS chatId, decision, "grant", created_at AS createdAt';

/** Saved rules, and each workspace's mode and trust. None of it is kept where a workspace could change it. */
export interface PermissionTables {
  allRules(): Rule[];
  /** Of every chat in the workspace. */
  rulesIn(workspace: string): Rule[];
  /** Gives the rule as stored, which is the older one if it was there already. */
  addRule(rule: Rule): Rule;
  removeRule(id: string): boolean;
  allWorkspaces(): WorkspaceSettings[];
  workspace(path: string): WorkspaceSettings;
  saveWorkspace(settings: WorkspaceSettings): void;
  removeWorkspace(path: string): void;
}

const toRule = (row: RuleRow): Rule => ({ ...row, grant: parseStored<Grant>(row.grant) });
const toWorkspace = (row: WorkspaceRow): WorkspaceSettings => ({ ...row, trusted: row.trusted === 1 });

export function createPermissionTables(database: Database): PermissionTables {
  const selectRules = database.prepare<[string], RuleRow>(`SELECT ${RULE} FROM rules WHERE workspace = ?`);
  const selectWorkspace = database.prepare<[string], WorkspaceRow>("SELECT * FROM workspaces WHERE path = ?");

  return {
    allRules: () => database.prepare<[], RuleRow>(`SELECT ${RULE} FROM rules ORDER BY rowid`).all().map(toRule),
    rulesIn: (workspace) => selectRules.all(workspace).map(toRule),
    addRule(rule) {
      const insert = database.prepare<[RuleRow], RuleRow>(
        `INSERT INTO rules VALUES (@id, @workspace, @chatId, @decision, @grant, @createdAt)
         ON CONFLICT DO UPDATE SET id = id RETURNING ${RULE}`,
      );
      const stored = insert.get({ ...rule, grant: JSON.stringify(rule.grant) });
      return stored ? toRule(stored) : rule;
    },
    removeRule: (id) => database.prepare("DELETE FROM rules WHERE id = ?").run(id).changes === 1,
    allWorkspaces: () =>
      database.prepare<[], WorkspaceRow>("SELECT * FROM workspaces ORDER BY path").all().map(toWorkspace),
    workspace: (path) => toWorkspace(selectWorkspace.get(path) ?? { path, mode: "ask", trusted: 0 }),
    saveWorkspace({ path, mode, trusted }) {
      database.prepare("INSERT OR REPLACE INTO workspaces VALUES (?, ?, ?)").run(path, mode, Number(trusted));
    },
    removeWorkspace: (path) => void database.prepare("DELETE FROM workspaces WHERE path = ?").run(path),
  };
}
