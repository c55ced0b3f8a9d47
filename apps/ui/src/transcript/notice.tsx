import type { ReactNode } from "react";
import { Callout } from "../controls/callout.tsx";
import { translated } from "../retold/translated.ts";

/** A notice can quote a file's name or a command, so only an address on this machine becomes a link. */
const LOCAL_ADDRESS = /(https?:\/\/(?:localhost|127\.0\.0\.1):\d+\/?)(?=[.,;)]?(?:\s|$))/;

export function Notice({ text }: { text: string }): ReactNode {
  const pieces = translated(text)
    .split(LOCAL_ADDRESS)
    .map((piece, index) =>
      index % 2 === 0 ? (
        piece
      ) : (
        <a key={index} href={piece} target="_blank" rel="noreferrer">
          {piece}
        </a>
      ),
    );
  return <Callout tone="info" text={pieces} />;
}
