import "./appearance.css";
import { type ReactNode, useId, useState } from "react";
import { useStore } from "zustand";
import { useFrame } from "../app/frame.ts";
import { IS_MAC } from "../controls/keyboard.ts";
import { Switch } from "../controls/switch.tsx";
import { strings } from "../strings.ts";
import { THEMES, ZOOMS } from "./appearance.ts";
import { readChoice, saveChoice } from "./choices.ts";
import { chooseLanguage, LANGUAGE_NAMES, type LanguageChoice, readLanguage } from "./language.ts";

const text = strings.frame.appearance;

/** Laid out as the rows of the other sections are. */
function Row({
  id,
  label,
  help,
  children,
}: {
  id: string;
  label: string;
  help?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="preference">
      <div className="preference-text">
        <label htmlFor={id}>{label}</label>
        {help && <small>{help}</small>}
      </div>
      {children}
    </div>
  );
}

function Spelling(): ReactNode {
  const id = useId();
  const [isOn, setOn] = useState(() => readChoice("spelling") === "on");
  function toggle(): void {
    saveChoice("spelling", isOn ? "off" : "on");
    setOn(!isOn);
  }
  return (
    <Row id={id} label={text.spelling} help={text.spellingHelp}>
      <Switch id={id} isOn={isOn} onClick={toggle} />
    </Row>
  );
}

export function AppearanceSection(): ReactNode {
  const { appearance } = useFrame();
  const { theme, zoom } = useStore(appearance.store);
  const id = useId();
  return (
    <div className="appearance">
      <fieldset>
        <legend>{text.theme}</legend>
        {THEMES.map((value) => (
          <label key={value} className="theme-choice">
            <span className="theme-sample" data-sample={value} />
            <input type="radio" name={id} checked={theme === value} onChange={() => appearance.setTheme(value)} />
            {text.themes[value]}
          </label>
        ))}
      </fieldset>
      <Row id={`${id}-language`} label={text.language} help={text.languageHelp}>
        <select
          id={`${id}-language`}
          className="input"
          defaultValue={readLanguage()}
          onChange={({ target }) => chooseLanguage(target.value as LanguageChoice)}
        >
          <option value="system">{text.systemLanguage}</option>
          {Object.entries(LANGUAGE_NAMES).map(([value, name]) => (
            <option key={value} value={value} lang={value}>
              {name}
            </option>
          ))}
        </select>
      </Row>
      {window.tiller ? (
        <Row id={`${id}-zoom`} label={text.zoom}>
          <select
            id={`${id}-zoom`}
            className="input"
            value={zoom}
            onChange={({ target }) => appearance.setZoom(Number(target.value))}
          >
            {ZOOMS.map((value) => (
              <option key={value} value={value}>
                {text.percent(value)}
              </option>
            ))}
          </select>
        </Row>
      ) : (
        <small className="preference">{text.browserZoom}</small>
      )}
      {window.tiller && !IS_MAC && <Spelling />}
    </div>
  );
}
