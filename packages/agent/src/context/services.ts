/** What compaction needs from outside. */
export interface ContextServices {
  readonly keepLast: number;
}
