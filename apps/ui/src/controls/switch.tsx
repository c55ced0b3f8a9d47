import type { ComponentProps, ReactNode } from "react";

export function Switch({ isOn, ...rest }: ComponentProps<"button"> & { isOn: boolean }): ReactNode {
  return <button type="button" className="switch" role="switch" aria-checked={isOn} {...rest} />;
}
