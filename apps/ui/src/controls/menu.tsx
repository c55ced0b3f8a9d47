import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

interface MenuProps {
  icon: LucideIcon;
  /** Left out, the button is only its icon. */
  text?: string;
  label: string;
  /** The value of the `MenuChoice` that is ticked, unless they are in groups. */
  value?: string;
  /** As wide as its choices, and lined up with the end of its button. */
  fits?: boolean;
  /** How long its text stays when the row runs out of room. */
  priority?: "low" | "high";
  children: ReactNode;
}

export function Menu({ icon: Icon, text, label, value, fits, priority, children }: MenuProps): ReactNode {
  return (
    // A modal menu would add a style element, which the CSP forbids.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={text ? "chip" : "chip bare"}
        data-priority={priority}
        aria-label={label}
        title={label}
      >
        <Icon />
        {text && <span className="ellipsis">{text}</span>}
        {text && <ChevronDown />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={fits ? "menu fits" : "menu"}
          side="top"
          align={fits ? "end" : "start"}
          sideOffset={6}
          collisionPadding={8}
        >
          <DropdownMenu.RadioGroup value={value}>{children}</DropdownMenu.RadioGroup>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuGroup({
  title,
  value,
  children,
}: {
  title: string;
  value: string;
  children: ReactNode;
}): ReactNode {
  return (
    <DropdownMenu.RadioGroup className="menu-group" value={value} aria-label={title}>
      <DropdownMenu.Label className="menu-title">{title}</DropdownMenu.Label>
      {children}
    </DropdownMenu.RadioGroup>
  );
}

interface ActionProps {
  icon: LucideIcon;
  name: string;
  onSelect(): void;
}

export function MenuChoice({
  icon: Icon,
  name,
  help,
  value,
  onSelect,
}: Omit<ActionProps, "icon"> & { icon?: LucideIcon; help: string; value: string }): ReactNode {
  return (
    <DropdownMenu.RadioItem className="menu-item" value={value} onSelect={onSelect}>
      {Icon && <Icon />}
      <span className="menu-text">
        <span className="ellipsis">{name}</span>
        <small>{help}</small>
      </span>
      <DropdownMenu.ItemIndicator>
        <Check />
      </DropdownMenu.ItemIndicator>
    </DropdownMenu.RadioItem>
  );
}

export function MenuAction({ icon: Icon, name, onSelect }: ActionProps): ReactNode {
  return (
    <>
      <DropdownMenu.Separator className="menu-separator" />
      <DropdownMenu.Item className="menu-item" onSelect={onSelect}>
        <Icon />
        {name}
      </DropdownMenu.Item>
    </>
  );
}
