import { useEffect, useEffectEvent } from "react";
import { useFrame } from "../app/frame.ts";
import type { Action } from "./registry.ts";

/** Offers the actions for as long as the component is mounted. They need not be memoised. */
export function useActions(actions: readonly Action[]): void {
  const { registry } = useFrame();
  const run = useEffectEvent((id: string): void => actions.find((action) => action.id === id)?.run());
  const register = useEffectEvent(() =>
    registry.register(actions.map((action) => ({ ...action, run: () => run(action.id) }))),
  );
  const described = JSON.stringify(actions.map(({ id, title, isAvailable }) => [id, title, isAvailable]));
  useEffect(() => (described ? register() : undefined), [described]);
}
