import type { Image } from "@tiller/protocol";
import { type ReactNode, useState } from "react";
import { dataUrl } from "../controls/data-url.ts";
import { Dialog } from "../controls/dialog.tsx";
import { useCall } from "../requests/use-call.ts";
import { strings } from "../strings.ts";

const text = strings.activity;

export function ResultImage({ image: { blob } }: { image: Image }): ReactNode {
  const { value, error } = useCall("blobs.image", { blob });
  const [isLarge, setLarge] = useState(false);
  if (error) return <p className="effect-remark">{text.imageLost(error)}</p>;
  const picture = value && <img src={dataUrl(value)} alt={text.image} />;
  return (
    <>
      {/* Empty, it keeps the room of a screenshot, so that the transcript stays still when one arrives. */}
      <button type="button" className="result-image" title={text.enlarge} onClick={() => setLarge(true)}>
        {picture}
      </button>
      {isLarge && (
        <Dialog title={text.image} onClose={() => setLarge(false)}>
          <div className="large-image">{picture}</div>
        </Dialog>
      )}
    </>
  );
}
