export const PLATFORMS = ["linux", "win32", "darwin"] as const;
export const ARCHITECTURES = ["x64", "arm64"] as const;

/** The system that a build is for, in Node's words. */
export interface Target {
  platform: (typeof PLATFORMS)[number];
  arch: (typeof ARCHITECTURES)[number];
}

export function nameOf({ platform, arch }: Target): string {
  return `${platform}-${arch}`;
}

function oneOf<Value extends string>(flag: string, value: string, known: readonly Value[]): Value {
  const found = known.find((one) => one === value);
  if (!found) throw new Error(`There is no build for ${JSON.stringify(value)}. ${flag} takes ${known.join(", ")}.`);
  return found;
}

/** What is left out is this machine's. */
export function parseTarget(platform: string = process.platform, arch: string = process.arch): Target {
  return { platform: oneOf("--platform", platform, PLATFORMS), arch: oneOf("--arch", arch, ARCHITECTURES) };
}
