import { PRESETS } from "@tiller/protocol";
import { ArrowDown, ArrowUp, KeyRound, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Callout } from "../controls/callout.tsx";
import { Field, VERBATIM } from "../controls/fields.tsx";
import { IconButton } from "../controls/icon-button.tsx";
import { useCall } from "../requests/use-call.ts";
import { strings } from "../strings.ts";
import { type DraftProps, hasMoved, newKeys, type PoolKey, poolOf } from "./draft.ts";

const text = strings.models.keys;
/** A shorter key would give too much of itself away. */
const HINTED_KEY_LENGTH = 20;

function nameOf(key: PoolKey): string {
  if ("id" in key) return text.saved(key.hint);
  return text.unsaved(key.value.length >= HINTED_KEY_LENGTH ? key.value.slice(-4) : "");
}

function KeyPool({ draft, change }: DraftProps): ReactNode {
  const pool = poolOf(draft);
  const inUse = draft.saved?.keys[draft.saved.keyIndex];
  const move = (key: PoolKey, to: number): void =>
    change({ pool: pool.filter((other) => other !== key).toSpliced(to, 0, key) });
  const add = (): void => change({ pool: [...pool, ...newKeys(draft.nextKey)], nextKey: "" });
  return (
    <section className="key-pool" aria-label={text.pool}>
      <small>{text.poolHelp}</small>
      <ol>
        {pool.map((key, index) => (
          <li key={index}>
            <span className="ellipsis">{nameOf(key)}</span>
            {key === inUse && (
              <span className="tag" data-tone="accent">
                {text.inUse}
              </span>
            )}
            <IconButton icon={ArrowUp} label={text.up} disabled={index === 0} onClick={() => move(key, index - 1)} />
            <IconButton
              icon={ArrowDown}
              label={text.down}
              disabled={index === pool.length - 1}
              onClick={() => move(key, index + 1)}
            />
            <IconButton icon={X} label={text.remove} onClick={() => change({ pool: pool.toSpliced(index, 1) })} />
          </li>
        ))}
      </ol>
      <div className="field-row">
        <input
          {...VERBATIM}
          className="input"
          type="password"
          aria-label={text.another}
          placeholder={text.another}
          value={draft.nextKey}
          onChange={({ target }) => change({ nextKey: target.value })}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            add();
          }}
        />
        <button type="button" className="button" disabled={!draft.nextKey.trim()} onClick={add}>
          {text.add}
        </button>
      </div>
    </section>
  );
}

export function KeyField({ draft, change, problem }: DraftProps & { problem: string | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { value: { storage } = {}, error } = useCall("keys.storage", {});

  const pool = poolOf(draft);
  const [first] = pool;
  const showsPool = isOpen || (pool.length > 1 && !draft.key);
  const isOptional = PRESETS[draft.provider].isLocal || !PRESETS[draft.provider].baseUrl;
  const hint = first ? text.replace(nameOf(first)) : isOptional ? text.optional : undefined;

  function toggle(): void {
    if (draft.key || draft.nextKey) change({ pool: [...pool, ...newKeys(draft.nextKey)], key: "", nextKey: "" });
    setOpen(!isOpen);
  }

  return (
    <>
      <Field label={text.label} help={storage ? strings.settings.keys.storage[storage] : error} problem={problem}>
        {(control) => (
          <div className="field-row">
            <input
              {...control}
              {...VERBATIM}
              type="password"
              readOnly={showsPool}
              placeholder={showsPool ? text.inPool(pool.length) : hint}
              value={draft.key}
              onChange={({ target }) => change({ key: target.value })}
              onClick={() => showsPool && setOpen(true)}
            />
            <button type="button" className="button" aria-expanded={isOpen} onClick={toggle}>
              <KeyRound />
              {text.pool}
            </button>
          </div>
        )}
      </Field>
      {!first && draft.saved?.keysLost && <Callout tone="info" text={text.lost} />}
      {!first && hasMoved(draft) && Boolean(draft.saved?.keys.length) && <Callout tone="info" text={text.moved} />}
      {isOpen && <KeyPool draft={draft} change={change} />}
    </>
  );
}
