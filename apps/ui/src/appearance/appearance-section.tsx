import "./appearance.css";
import { type ReactNode, useId, useState } from "react";
import { useStore } from "zustand";
import { useFrame } from "../app/frame.ts";
import { IS_MAC } from "../controls/keys.ts";
import { strings } from "../strings.ts";
import { THEMES, ZOOMS } from "./appearance.ts";
import { readChoice, saveChoice } from "./choices.ts";
import { chooseLanguage, LANGUAGE_NAMES, type LanguageChoice, readLanguage } from "./language.ts";

const text = strings.frame.appearance;

function Spelling(): ReactNode {
  const [isOn] = useState(() => readChoice("spelling") === "on");
  return (
    <div className="appearance-row">
      <label>
        <input
          type="checkbox"
          defaultChecked={isOn}
          onChange={({ target }) => saveChoice("spelling", target.checked ? "on" : "off")}
        />
        {text.spelling}
      </label>
      <small>{text.spellingHelp}</small>
    </div>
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
      <div className="appearance-row">
        <label htmlFor={`${id}-language`}>{text.language}</label>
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
        <small>{text.languageHelp}</small>
      </div>
      {window.tiller ? (
        <div className="appearance-row">
          <label htmlFor={`${id}-zoom`}>{text.zoom}</label>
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
        </div>
      ) : (
        <small>{text.browserZoom}</small>
      )}
      {window.tiller && !IS_MAC && <Spelling />}
    </div>
  );
}
