/** Lists what is clipped, overlaps or scrolls sideways. It runs in the page, so it can use nothing from outside. */
export function findLayoutFaults() {
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=option], [role^=menuitem]";
  /** These lie over other things on purpose. */
  const FLOATING = ".scrim, .jump, .find-bar";
  /** Content that must not be wrapped, and rows of tabs. */
  const MAY_SCROLL_SIDEWAYS = "pre, :has(> pre), :has(> table), :has(> .katex-display), [role=tablist]";
  const SLACK = 1.5;
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];

  const root = [...document.querySelectorAll("dialog[open], [role=menu]")].at(-1) ?? document.body;
  const faults = new Set();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const tagOf = (element) => [element.localName, ...element.classList].join(".");
  const nameOf = (element) => `${tagOf(element)} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}"`;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isCard = (style) => style.borderLeftWidth !== "0px" && style.borderBottomWidth !== "0px";

  /** The part of a control that is in sight. What can be scrolled to is not clipped. */
  function boxInSight(control) {
    const box = control.getBoundingClientRect().toJSON();
    function cut(frame, { start, end }, canScroll, by) {
      const sticksOut = box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
      const hasRoom = frame[end] - frame[start] >= 16;
      if (sticksOut && !(canScroll && hasRoom)) faults.add(`${nameOf(control)} is clipped by ${by}`);
      box[start] = Math.max(box[start], frame[start]);
      box[end] = Math.min(box[end], frame[end]);
      return box[end] > box[start];
    }
    for (let inner = control; inner !== root && getComputedStyle(inner).position !== "fixed"; ) {
      inner = inner.parentElement;
      const style = getComputedStyle(inner);
      for (const axis of AXES) {
        // What hangs over the edge of its card counts too.
        if (style[axis.overflow] === "visible" && !isCard(style)) continue;
        const canScroll = scrolls(style[axis.overflow]) || style.textOverflow === "ellipsis";
        if (!cut(inner.getBoundingClientRect(), axis, canScroll, tagOf(inner))) return undefined;
      }
    }
    const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
    return AXES.every((axis) => cut(viewport, axis, false, "the window")) ? box : undefined;
  }

  function layerOf(element) {
    for (let at = element; at; at = at.parentElement)
      if (at.matches(FLOATING) || getComputedStyle(at).position === "sticky") return at;
    return root;
  }

  const placed = [];
  for (const control of root.querySelectorAll(CONTROLS)) {
    // The terminal takes its keys through a field that is never seen.
    if (!isShown(control) || control.matches(".xterm textarea")) continue;
    const box = boxInSight(control);
    const hasBadge = [...control.children].some((child) => getComputedStyle(child).position === "absolute");
    const spills = control.scrollWidth > control.clientWidth + SLACK && !hasBadge;
    if (control.matches("button") && spills && getComputedStyle(control).textOverflow !== "ellipsis")
      faults.add(`${nameOf(control)} is too small for its label`);
    // Some controls appear over a row only when it is pointed at, and a link that wraps has no one box.
    const isSolid = control.checkVisibility({ opacityProperty: true }) && control.getClientRects().length === 1;
    if (box && isSolid) placed.push({ control, box, layer: layerOf(control) });
  }

  for (const [index, { control, box, layer }] of placed.entries()) {
    const isApart = (other) => !control.contains(other) && !other.contains(control) && layerOf(other) === layer;
    const meets = (other) =>
      AXES.every(({ start, end }) => Math.min(box[end], other[end]) - Math.max(box[start], other[start]) > SLACK);
    for (const other of placed.slice(0, index))
      if (meets(other.box) && isApart(other.control))
        faults.add(`${nameOf(control)} overlaps ${nameOf(other.control)}`);
    const onTop = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    if (onTop && box.bottom - box.top > 8 && !onTop.closest(CONTROLS) && isApart(onTop))
      faults.add(`${nameOf(control)} is covered by ${tagOf(onTop)}`);
  }

  for (const text of root.querySelectorAll("p, label, .input")) {
    const { width, height } = text.getBoundingClientRect();
    const isSqueezed = text.matches(".input") ? width < 60 : width < 100 && height > 80;
    if (isSqueezed && isShown(text)) faults.add(`${nameOf(text)} is squeezed`);
  }

  if (root.role === "menu") {
    const { left, top, right, bottom } = root.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -SLACK) faults.add("a menu leaves the window");
  }
  if (Math.max(document.body.scrollWidth, document.documentElement.scrollWidth) > innerWidth + SLACK)
    faults.add("the page is wider than the window");
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (element.scrollWidth <= element.clientWidth + SLACK || !isShown(element)) continue;
    if (scrolls(getComputedStyle(element).overflowX) && !element.matches(MAY_SCROLL_SIDEWAYS))
      faults.add(`${tagOf(element)} scrolls sideways`);
  }
  return [...faults];
}
