import { X } from "lucide-react";
import type { ReactNode } from "react";
import { strings } from "../strings.ts";
import { IconButton } from "./icon-button.tsx";
import { useModal } from "./use-modal.ts";

interface Props {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** The browser's own modal dialog: libraries lock scrolling with a style element, which the CSP forbids. */
export function Dialog({ title, className = "", onClose, children }: Props): ReactNode {
  const dialog = useModal();
  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-label={title}
      // React bubbles the close event of a dialog within this one.
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <h2>{title}</h2>
      {children}
      <IconButton
        className="dialog-close"
        icon={X}
        label={strings.common.close}
        onClick={() => dialog.current?.close()}
      />
    </dialog>
  );
}
