import "./attachments.css";
import { type Attachment, isImage } from "@tiller/protocol";
import { FileText, ImageOff, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { sizeOf } from "../amounts.ts";
import { Callout } from "../controls/callout.tsx";
import { dataUrl } from "../controls/data-url.ts";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { Spinner } from "../controls/spinner.tsx";
import { useCall } from "../requests/use-call.ts";
import { strings } from "../strings.ts";
import { attachmentId } from "./composing.ts";

function Picture({ attachment: { blob, name } }: { attachment: Attachment }): ReactNode {
  const { value, error } = useCall("blobs.image", { blob });
  if (error) return <ImageOff />;
  return value && <img src={dataUrl(value)} alt={name} />;
}

/** A page of the text and, on request, those after it. */
function Pages({ blob, offset }: { blob: string; offset: number }): ReactNode {
  const { value, error } = useCall("attachments.read", { blob, offset });
  const [showsMore, setShowsMore] = useState(false);
  if (!value) return error ? <Callout tone="error" text={error} /> : <Spinner />;
  return (
    <>
      <pre dir="auto">{value.text}</pre>
      {value.next !== null && showsMore && <Pages blob={blob} offset={value.next} />}
      {value.next !== null && !showsMore && (
        <button type="button" className="button small" onClick={() => setShowsMore(true)}>
          {strings.composing.showMore}
        </button>
      )}
    </>
  );
}

interface Props {
  attachments: readonly Attachment[] | undefined;
  /** The files that are still being read. */
  uploads?: readonly { id: string; name: string }[];
  onRemove?(attachment: Attachment): void;
}

/** Each opens a preview of what the model gets. */
export function AttachmentList({ attachments = [], uploads = [], onRemove }: Props): ReactNode {
  const [viewed, setViewed] = useState<Attachment>();
  const text = strings.composing;
  if (!attachments.length && !uploads.length) return null;
  return (
    <>
      <ul className="attachments" aria-label={text.attachments}>
        {attachments.map((attachment) => (
          <li key={attachmentId(attachment)} className="attachment">
            <button
              type="button"
              title={attachment.name}
              aria-label={text.view(attachment.name)}
              onClick={() => setViewed(attachment)}
            >
              <span className="attachment-icon">
                {isImage(attachment) ? <Picture attachment={attachment} /> : <FileText />}
              </span>
              <span className="ellipsis">{attachment.name}</span>
              <small>{sizeOf(attachment.size)}</small>
            </button>
            {onRemove && (
              <IconButton icon={X} label={text.remove(attachment.name)} onClick={() => onRemove(attachment)} />
            )}
          </li>
        ))}
        {uploads.map(({ id, name }) => (
          <li key={id} className="attachment" aria-busy>
            <div>
              <span className="attachment-icon">
                <Spinner />
              </span>
              <span className="ellipsis">{name}</span>
              <small>{text.reading}</small>
            </div>
          </li>
        ))}
      </ul>
      {viewed && (
        <Dialog title={viewed.name} onClose={() => setViewed(undefined)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
          <section className="attachment-preview" tabIndex={0} aria-label={viewed.name}>
            {isImage(viewed) ? <Picture attachment={viewed} /> : <Pages blob={viewed.blob} offset={0} />}
          </section>
        </Dialog>
      )}
    </>
  );
}
