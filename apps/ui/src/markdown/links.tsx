import { ImageIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { dataUrl } from "../controls/data-url.ts";
import { webAddress } from "../effects/address.tsx";
import { useCall } from "../requests/use-call.ts";
import { strings } from "../strings.ts";
import { FileLink } from "../viewer/file-link.tsx";
import { referenceIn } from "../viewer/references.ts";

const text = strings.reading.image;

function decoded(href: string): string {
  try {
    return decodeURIComponent(href);
  } catch {
    return href;
  }
}

/** Only http, https and mailto addresses leave the window. A path opens the viewer, and anything else is text. */
export function Link({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const url = URL.parse(href);
  if (url && (url.protocol === "mailto:" || webAddress(href))) {
    return (
      <a href={url.href} title={url.href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  const file = referenceIn(decoded(href));
  return file ? <FileLink {...file}>{children}</FileLink> : children;
}

/** The runtime fetches it, so the page's CSP goes on forbidding every other origin. */
function LoadedImage({ url, name }: { url: string; name: string }): ReactNode {
  const { value, error } = useCall("images.fetch", { url });
  if (value) return <img src={dataUrl(value)} alt={name} />;
  return <small role="status">{error ? strings.activity.imageLost(error) : text.loading}</small>;
}

/** Loading an image sends its address, and whatever the model put in it, to a stranger. So it waits for a click. */
export function Picture({ source, description }: { source: string; description: string }): ReactNode {
  const [allowed, setAllowed] = useState<string>();
  const url = webAddress(source);
  const name = strings.transcript.image(description);
  const isAllowed = url !== null && allowed === url.href;
  return (
    <span className="picture">
      <ImageIcon />
      <Link href={source}>{name}</Link>
      {url && (
        <button
          type="button"
          className="button small"
          title={text.loadHelp(url.href)}
          hidden={isAllowed}
          onClick={(event) => {
            // A badge is an image inside a link, which this click must not follow.
            event.preventDefault();
            setAllowed(url.href);
          }}
        >
          {text.load(url.host)}
        </button>
      )}
      {isAllowed && <LoadedImage url={url.href} name={name} />}
    </span>
  );
}
