import type { ListedModel } from "@tiller/protocol";
import { RefreshCw } from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactNode, useState } from "react";
import { Field, VERBATIM } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { isComposing } from "../controls/keyboard.ts";
import { translated } from "../retold/translated.ts";
import { strings } from "../strings.ts";
import type { ModelList } from "./use-model-list.ts";

const text = strings.models.picker;

function helpOf({ status, models, problem = "" }: ModelList): string {
  if (status === "loaded") return text.found(models.length);
  return status === "failed" ? text.failed(translated(problem)) : text[status];
}

function detailsOf({ contextWindow, supportsImages, prices }: ListedModel): string {
  return [
    contextWindow && text.window(contextWindow),
    supportsImages && text.images,
    prices && text.prices(prices.input, prices.output),
  ]
    .filter(Boolean)
    .join(" · ");
}

function search(models: readonly ListedModel[], query: string): ListedModel[] {
  const words = query.toLowerCase().split(/\s+/);
  const found = models.filter(({ id, group = "" }) =>
    words.every((word) => `${group} ${id}`.toLowerCase().includes(word)),
  );
  // A router's names start with their maker, which is as good a heading.
  const grouped = found.map((model) => ({ ...model, group: model.group ?? /^([\w.-]+)\//.exec(model.id)?.[1] }));
  const ungroupedFirst = grouped.sort((one, other) => Number(Boolean(one.group)) - Number(Boolean(other.group)));
  return [...Map.groupBy(ungroupedFirst, ({ group }) => group).values()].flat();
}

const reveal = (option: HTMLElement | null): void => void option?.scrollIntoView({ block: "nearest" });

interface Props {
  value: string;
  list: ModelList;
  problem: string | undefined;
  onChange(model: string): void;
}

/** Takes any name, and offers the listed ones that match what is typed. */
export function ModelField({ value, list, problem, onChange }: Props): ReactNode {
  /** Null while the list is closed. */
  const [query, setQuery] = useState<string | null>(null);
  const [active, setActive] = useState(-1);
  const found = query === null ? [] : search(list.models, query);
  const isOpen = found.length > 0;

  function show(next: string | null): void {
    setQuery(next);
    setActive(-1);
  }

  function choose({ id }: ListedModel): void {
    onChange(id);
    show(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    const chosen = found[active];
    if (event.key === "ArrowDown" && !isOpen) show("");
    else if (event.key === "ArrowDown") setActive((active + 1) % found.length);
    else if (event.key === "ArrowUp" && isOpen) setActive((active > 0 ? active : found.length) - 1);
    else if (event.key === "Enter" && chosen) choose(chosen);
    else if ((event.key === "Escape" || event.key === "Enter") && isOpen) show(null);
    else return;
    event.preventDefault();
  }

  return (
    <Field label={text.label} help={helpOf(list)} problem={problem}>
      {(control) => (
        <div className="field-row model-picker">
          <input
            {...control}
            {...VERBATIM}
            required
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={isOpen}
            aria-controls={`${control.id}-list`}
            aria-activedescendant={found[active] && `${control.id}-${active}`}
            placeholder={text.placeholder}
            value={value}
            onChange={({ target }) => {
              onChange(target.value);
              show(target.value);
            }}
            onClick={() => show(query ?? "")}
            onBlur={() => show(null)}
            onKeyDown={onKeyDown}
          />
          <IconButton
            icon={RefreshCw}
            className={list.status === "loading" ? "is-turning" : ""}
            label={text.reload}
            disabled={list.status !== "loaded" && list.status !== "failed"}
            onClick={list.reload}
          />
          {isOpen && (
            <div
              ref={reveal}
              id={`${control.id}-list`}
              className="menu"
              role="listbox"
              tabIndex={-1}
              aria-label={text.options}
              // The focus stays in the field.
              onMouseDown={(event) => event.preventDefault()}
            >
              {found.map((model, index) => (
                <Fragment key={model.id}>
                  {model.group && model.group !== found[index - 1]?.group && <h4>{model.group}</h4>}
                  <button
                    ref={index === active ? reveal : undefined}
                    id={`${control.id}-${index}`}
                    type="button"
                    className="menu-item"
                    role="option"
                    tabIndex={-1}
                    aria-selected={index === active}
                    onClick={() => choose(model)}
                  >
                    <span className="ellipsis">{model.id}</span>
                    <small className="model-details">{detailsOf(model)}</small>
                  </button>
                </Fragment>
              ))}
            </div>
          )}
        </div>
      )}
    </Field>
  );
}
