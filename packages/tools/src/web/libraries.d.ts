// These have no types, or types that need the browser's globals. This is the part of each that is used.

declare module "@mixmark-io/domino" {
  export interface Element {
    readonly nodeName: string;
    readonly parentNode: Element | null;
    readonly children: ArrayLike<Element>;
    readonly childNodes: ArrayLike<unknown>;
    textContent: string;
    getAttribute(name: string): string | null;
    querySelector(selector: string): Element | null | undefined;
    querySelectorAll(selector: string): ArrayLike<Element>;
    closest(selector: string): Element | null;
    remove(): void;
    replaceWith(...nodes: unknown[]): void;
  }
  const domino: { createDocument(html: string, force: true): Element & { title: string; body: Element | null } };
  export default domino;
}

declare module "turndown" {
  import type { Element } from "@mixmark-io/domino";

  export default class Turndown {
    constructor(options: Record<string, string>);
    addRule(name: string, rule: { filter: string[]; replacement(content: string, node: Element): string }): void;
    escape(text: string): string;
    turndown(root: Element): string;
  }
}

declare module "html-encoding-sniffer" {
  export default function sniffEncoding(
    bytes: Uint8Array,
    options: {
      xml?: boolean;
      maxPrescanBytes?: number;
      transportLayerEncodingLabel: string | undefined;
      defaultEncoding: string;
    },
  ): string;
}
