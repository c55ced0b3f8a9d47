import { messageOf } from "@tiller/protocol";
import { useEffect, useState } from "react";

export interface Fetched<Value> {
  value?: Value;
  error?: string;
}

/** Fetches whenever `load` or `version` changes. For a new version, the last answer stays until the next is there. */
export function useFetched<Value>(load: () => Promise<Value>, version?: unknown): Fetched<Value> {
  const [state, setState] = useState<Fetched<Value> & { load?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ load, value }),
      (error: unknown) => isWanted && setState({ load, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [load, version]);
  return state.load === load ? state : {};
}
