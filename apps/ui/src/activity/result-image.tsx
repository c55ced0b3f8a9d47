import type { Image } from "@tiller/protocol";
import { type ReactNode, useCallback, useState } from "react";
import { useFetched } from "../changes/use-fetched.ts";
import { Dialog } from "../controls/dialog.tsx";
import { useSession } from "../session/context.ts";
import { strings } from "../strings.ts";

const text = strings.activity;

export function ResultImage({ image: { blob } }: { image: Image }): ReactNode {
  const { client } = useSession();
  const { value, error } = useFetched(useCallback(() => client.call("blobs.image", { blob }), [client, blob]));
  const [isLarge, setLarge] = useState(false);
  if (error) return <p className="effect-remark">{text.imageLost(error)}</p>;
  const picture = value && <img src={`data:${value.mediaType};base64,${value.base64}`} alt={text.image} />;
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
