import type { RpcRoute } from "./route.ts";

export const profileRoutes: RpcRoute[] = [
  ["GET", "/profiles", "profiles.list"],
  ["POST", "/profiles", "profiles.save"],
  ["PUT", "/profiles/:profileId", "profiles.save"],
  ["DELETE", "/profiles/:profileId", "profiles.delete"],
  ["POST", "/profiles/:profileId/duplicate", "profiles.duplicate"],
  ["POST", "/profiles/:profileId/activate", "profiles.activate"],
  ["GET", "/keys/storage", "keys.storage"],
  ["GET", "/keys", "keys.status"],
  ["POST", "/keys/unlock", "keys.unlock"],
  ["POST", "/keys/lock", "keys.lock"],
  ["PUT", "/keys/passphrase", "keys.setPassphrase"],
  // Not a DELETE, whose parameters go in the URL.
  ["POST", "/keys/passphrase/remove", "keys.removePassphrase"],
  ["POST", "/keys/forget", "keys.forget"],
  // These two change nothing, but they carry keys, which must stay out of URLs.
  ["POST", "/models/list", "models.list"],
  ["POST", "/models/test", "models.test"],
  ["GET", "/models/local", "models.detect"],
];
