export { createLogger, LOG_LEVELS, type Logger } from "./logger.ts";
export { createStreamMask, MASK, maskData, maskKeys, maskSecrets, type StreamMask } from "./mask.ts";
export { slipsBetween } from "./slips.ts";
