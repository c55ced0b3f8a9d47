import type { ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { strings } from "../strings.ts";
import { WarningTags } from "./warning-tags.tsx";

/** Null for all but http and https, which alone may become links. */
export function webAddress(url: string): URL | null {
  const parsed = URL.parse(url);
  return parsed?.protocol === "https:" || parsed?.protocol === "http:" ? parsed : null;
}

/** The whole address as it is requested, so hidden and look-alike characters show as their codes. The host stands out. */
export function Address({ url, isPrivate }: { url: string; isPrivate?: boolean }): ReactNode {
  const parsed = webAddress(url);
  if (!parsed) return <Literal text={url} />;
  const { href, protocol, host, username, password } = parsed;
  const end = href.indexOf("/", `${protocol}//`.length);
  const text = strings.effects;
  const marks = [
    isPrivate && text.privateAddress,
    (username || password) && text.userInAddress,
    /(^|\.)xn--/.test(host) && text.unusualLetters,
  ];
  return (
    <>
      <span className="address">
        {href.slice(0, end - host.length)}
        <strong>{host}</strong>
        {href.slice(end)}
      </span>
      <WarningTags marks={marks} />
    </>
  );
}
