import { isNearby } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { isComposing } from "../controls/keyboard.ts";
import { strings } from "../strings.ts";

const text = strings.browser;

/** Without a scheme it is https, except on this computer or its network. Nothing goes to a search engine. */
function addressOf(typed: string): string | undefined {
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(typed);
  const url = /^[^/]*\s/.test(typed) ? null : URL.parse(hasScheme ? typed : `http://${typed}`);
  if (!url || !["http:", "https:"].includes(url.protocol)) return undefined;
  return hasScheme || isNearby(url) ? url.href : URL.parse(`https://${typed}`)?.href;
}

interface Props {
  url: string;
  /** Undefined for what is no web address. */
  onEnter(url: string | undefined): void;
}

export function AddressBar({ url, onEnter }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      className="input browser-address"
      aria-label={text.address}
      placeholder={text.addressHint}
      spellCheck={false}
      value={typed ?? url}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(null)}
      onKeyDown={(event) => {
        if (isComposing(event.nativeEvent)) return;
        if (event.key === "Escape" && typed !== null) {
          event.preventDefault();
          setTyped(null);
        }
        if (event.key !== "Enter") return;
        const address = addressOf(event.currentTarget.value.trim());
        if (address) setTyped(null);
        onEnter(address);
      }}
    />
  );
}
