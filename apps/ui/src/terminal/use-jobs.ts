import type { JobSummary } from "@tiller/protocol";
import { useEffect, useState } from "react";
import { useApp, useSession } from "../session/context.ts";
import { selectOpenChat } from "../session/state.ts";
import { poll } from "./poll.ts";

export interface ChatJob extends JobSummary {
  chatId: string;
  /** Job numbers begin again when the runtime restarts, so this has the process id too. */
  key: string;
}

/** The background jobs of the open chat. */
export function useJobs(): readonly ChatJob[] {
  const { client } = useSession();
  const chatId = useApp((state) => selectOpenChat(state)?.id);
  const isWorking = useApp((state) => selectOpenChat(state)?.status === "running");
  // A whole turn may pass between two looks at the chat's status, and a restart of the runtime forgets all jobs.
  const version = useApp((state) => `${selectOpenChat(state)?.updatedAt} ${state.link.status}`);
  const [jobs, setJobs] = useState<readonly ChatJob[]>([]);
  useEffect(() => {
    if (!chatId) return;
    return poll(1000, async (signal) => {
      const { jobs: found } = await client.call("jobs.list", { chatId });
      const next = found.map((job) => ({ ...job, chatId, key: `job-${job.jobId}-${job.pid}` }));
      if (!signal.aborted) setJobs((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
      return { isDone: !isWorking && found.every(({ state }) => state !== "running") };
    });
  }, [client, chatId, isWorking, version]);
  return jobs.filter((job) => job.chatId === chatId);
}
