import { type ReactNode, useEffect, useState } from "react";
import { strings } from "../strings.ts";

const text = strings.reading.card;

export function describeDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return seconds < 60 ? strings.activity.duration(ms) : text.minutes(Math.floor(seconds / 60), seconds % 60);
}

/** Ticks by itself, so that nothing around it is drawn again. */
export function Elapsed({ since }: { since: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - Date.parse(since)) / 1000));
  return (
    <span className="elapsed" role="timer">
      {seconds < 60 ? text.seconds(seconds) : describeDuration(seconds * 1000)}
    </span>
  );
}
