import type { FolderKind } from "@tiller/protocol";
import type { strings } from "../strings.ts";

export type Suggestion = keyof typeof strings.preferences.suggestions;
type ByFolder = Partial<Record<FolderKind, Suggestion[]>> & { empty: Suggestion[] };

const ASSISTANT: ByFolder = {
  repository: ["explainProject", "fixTests", "reviewChanges"],
  downloads: ["sortFiles", "findDuplicates", "findLarge"],
  other: ["describeFolder", "summariseDocuments", "findDuplicates"],
  empty: ["checkComputer", "listPorts", "writeScript"],
};

/** Each is offered only what its tools can do. */
const BY_AGENT = new Map<string, ByFolder>([
  ["assistant", ASSISTANT],
  ["developer", ASSISTANT],
  [
    "analyst",
    {
      repository: ["explainProject", "findRisks", "reviewChanges"],
      downloads: ["findDuplicates", "findLarge", "studyData"],
      other: ["describeFolder", "studyData", "summariseDocuments"],
      empty: ["compareDatabases", "planBackups"],
    },
  ],
  [
    "writer",
    {
      repository: ["improveReadme", "gettingStarted"],
      other: ["summariseDocuments", "proofread"],
      empty: ["draftNotice", "draftPostmortem"],
    },
  ],
  ["research", { repository: ["checkDependencies", "compareDatabases"], empty: ["releaseNotes", "compareDatabases"] }],
  ["general", { empty: ["explainKeys", "planBackups", "draftNotice"] }],
]);

/** None for a profile of the user's own, whose purpose Tiller does not know. */
export function suggestionsFor(agent: string, folder: FolderKind): readonly Suggestion[] {
  const byFolder = BY_AGENT.get(agent);
  return byFolder?.[folder] ?? byFolder?.empty ?? [];
}
