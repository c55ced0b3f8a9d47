import type { BrowserBridge } from "@tiller/client";
import { type ReactNode, useEffect, useRef } from "react";

const OVERLAYS = "dialog[open], [role=menu], [role=listbox], [role=tooltip], .scrim";

function isCovered(area: DOMRect): boolean {
  return [...document.querySelectorAll(OVERLAYS)].some((overlay) => {
    const { left, right, top, bottom } = overlay.getBoundingClientRect();
    return (
      overlay.matches("dialog") || (left < area.right && right > area.left && top < area.bottom && bottom > area.top)
    );
  });
}

/** Where the desktop app lays the page. That is drawn over everything here, so it gives way to dialogs and menus. */
export function PageArea({ bridge, chatId }: { bridge: BrowserBridge; chatId: string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const placeholder = element.current;
    if (!placeholder) return;
    let sent = "";
    let frame = 0;
    const place = (): void => {
      frame = 0;
      const box = placeholder.getBoundingClientRect();
      const area = isCovered(box) ? null : { x: box.x, y: box.y, width: box.width, height: box.height };
      const now = JSON.stringify([area, devicePixelRatio]);
      if (now !== sent) bridge.place(chatId, area);
      sent = now;
    };
    const placeSoon = (): void => {
      frame ||= requestAnimationFrame(place);
    };
    const sizes = new ResizeObserver(place);
    sizes.observe(placeholder);
    const overlays = new MutationObserver(placeSoon);
    overlays.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "style"] });
    addEventListener("resize", placeSoon);
    return () => {
      sizes.disconnect();
      overlays.disconnect();
      removeEventListener("resize", placeSoon);
      cancelAnimationFrame(frame);
      bridge.place(chatId, null);
    };
  }, [bridge, chatId]);
  return <div ref={element} className="browser-page" />;
}
