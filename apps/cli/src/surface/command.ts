export interface Flag {
  type: "string" | "boolean";
  /** What help calls the value, as in `--chat NAME`. */
  value?: string;
  about: string;
  multiple?: boolean;
  default?: string;
  short?: string;
  /** Another name that is accepted for it. */
  alias?: string;
}

export interface Command {
  /** What follows the command's name on its usage line. */
  usage?: string;
  about: string;
  /** Whether it takes words that follow no flag. */
  takesOperands?: boolean;
  flags: Readonly<Record<string, Flag>>;
  examples: readonly string[];
}

export function text(value: string, about: string): Flag & { type: "string"; multiple?: false } {
  return { type: "string", value, about };
}

export function several(value: string, about: string): Flag & { type: "string"; multiple: true } {
  return { type: "string", value, about, multiple: true };
}

export function toggle(about: string): Flag & { type: "boolean"; multiple?: false } {
  return { type: "boolean", about };
}
