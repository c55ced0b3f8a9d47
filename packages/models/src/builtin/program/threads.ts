/** Threads wait for each other by spinning, so all crawl if one has to share its processor. One is left for the rest. */
export function threadsFor(fastCores: number, processors: number): number {
  return Math.max(1, Math.min(fastCores, processors - 1));
}
