/** The name of the isolated world that `in-page/` runs in, out of reach of the page's own scripts. */
export const WORLD = "tiller";
/** The function by which that world reports a password, so that it can be masked wherever the page repeats it. */
export const REPORT_PASSWORD = "tillerPassword";

export interface Point {
  x: number;
  y: number;
}

export interface ElementFacts {
  /** `picker`: an input that is set and not typed into, such as a date. */
  kind: "password" | "line" | "text" | "picker" | "select" | "file" | "other";
  isDisabled: boolean;
  /** Where a link leads, or where a form's button or field sends it. */
  link?: string | undefined;
  form?: string | undefined;
}

/** What the main process asks of a frame. Each method gets the node as `this`. */
export interface Inspector {
  /** Null once the element has left the page. */
  facts(): ElementFacts | null;
  isPassword(): boolean;
  /** Hides the element for a screenshot, until `uncover` is called on it. */
  cover(): void;
  uncover(): void;
  bringIntoView(): Promise<void>;
  /** A point in the frame's viewport at which a click reaches the element. */
  clickPoint(): Point | null;
  /** For an iframe: where a point inside it lies in this frame, unless something covers it there. */
  throughFrame(point: Point): Point | null;
  /** Whether keys go to the element, and it is no password field. */
  takesKeys(): boolean;
  /** For a few moments, text can enter only this element. On a document, it can enter nothing. */
  guardTyping(isOn: boolean): void;
  selectAll(): void;
  /** Gives whether there is such an option, or the input takes such a value. */
  choose(text: string): boolean;
  /** Resolves once the document has stopped changing, or has gone on for too long. */
  quiet(): Promise<void>;
}
