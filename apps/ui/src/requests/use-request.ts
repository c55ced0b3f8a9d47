import { messageOf } from "@tiller/protocol";
import { useCallback, useState } from "react";

interface RequestState {
  isBusy: boolean;
  /** Why the last request failed, or empty. */
  error: string;
  run(request: () => Promise<unknown>): Promise<void>;
}

/** For requests whose failure is shown beside their own controls. */
export function useRequest(): RequestState {
  const [state, setState] = useState({ isBusy: false, error: "" });
  const run = useCallback(async (request: () => Promise<unknown>): Promise<void> => {
    setState({ isBusy: true, error: "" });
    setState({ isBusy: false, error: await request().then(() => "", messageOf) });
  }, []);
  return { ...state, run };
}
