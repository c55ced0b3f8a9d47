import type { Method, MethodParams, MethodResults } from "@tiller/protocol";
import { useCallback } from "react";
import { useSession } from "../session/context.ts";
import { type Fetched, useFetched } from "./use-fetched.ts";

/** `useFetched` for one method. The parameters are compared by value, so they can be written in place. */
export function useCall<Name extends Method>(
  method: Name,
  params: MethodParams<Name>,
  version?: unknown,
): Fetched<MethodResults[Name]> {
  const { client } = useSession();
  const json = JSON.stringify(params);
  const load = useCallback(() => client.call(method, JSON.parse(json)), [client, method, json]);
  return useFetched(load, version);
}
