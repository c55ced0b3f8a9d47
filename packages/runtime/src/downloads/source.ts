import { TillerError } from "@tiller/protocol";
import { CATALOGUE } from "./catalogue.ts";

export interface Source {
  /** A name from the catalogue, or `owner/repository/file.gguf`. */
  readonly source: string;
  readonly repository: string;
  readonly file: string;
  /** Where it goes within the models folder. */
  readonly model: string;
}

const PLAIN_NAME = /^\w([\w.+-]{0,150}[\w+-])?$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_FILE_NAME = 200;

function refuse(message: string): never {
  throw new TillerError("invalid_request", message);
}

export function parseSource(source: string): Source {
  const entry = CATALOGUE.find((each) => each.source === source.toLowerCase());
  // Under its short name, which thus becomes that of its profile.
  if (entry)
    return { source: entry.source, repository: entry.repository, file: entry.file, model: `${entry.source}.gguf` };

  const steps = source.split("/");
  const name = steps.slice(2).join("-");
  const isPlain = steps.every((step) => PLAIN_NAME.test(step) && !WINDOWS_DEVICE.test(step));
  if (!isPlain || !/.\.gguf$/i.test(name) || name.length > MAX_FILE_NAME) {
    const names = CATALOGUE.map((each) => each.source).join(", ");
    refuse(`${JSON.stringify(source)} is neither one of ${names}, nor of the form owner/repository/file.gguf.`);
  }
  if (/-\d{5}-of-\d{5}\.gguf$/i.test(name))
    refuse(`${name} is one part of a split model. Put all its parts into the models folder yourself.`);
  if (/(^|[-_.])mmproj[-_.]/i.test(name)) refuse(`${name} is an image projector. Name the model's own file.`);
  const repository = steps.slice(0, 2).join("/");
  return { source, repository, file: steps.slice(2).join("/"), model: `${repository}/${name}` };
}
