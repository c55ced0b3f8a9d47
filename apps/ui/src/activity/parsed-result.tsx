import "../viewer/viewer.css";
import { File, Folder } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Literal } from "../controls/literal.tsx";
import { SourceLine } from "../diff/source.tsx";
import { useSnippetSyntax } from "../diff/use-snippet-syntax.ts";
import { webAddress } from "../effects/address.tsx";
import { strings } from "../strings.ts";
import { FileLink } from "../viewer/file-link.tsx";
import type { NumberedLine, Parsed, ParsedOutput } from "./parse-output.ts";

const text = strings.reading.card;

/** For the card's head. */
export function sizeOf(parsed: Parsed): string | undefined {
  if (parsed.kind === "lines") return text.lines(parsed.lines[0]?.number ?? 1, parsed.lines.at(-1)?.number ?? 1);
  if (parsed.kind === "matches")
    return text.matches(parsed.files.flatMap(([, lines]) => lines).filter(({ isMatch }) => isMatch).length);
  if (parsed.kind === "entries") return text.entries(parsed.names.length);
  return parsed.kind === "hits" ? text.results(parsed.hits.length) : undefined;
}

function Lines({ path, lines }: { path: string; lines: readonly NumberedLine[] }): ReactNode {
  const syntax = useSnippetSyntax(path, lines.map((line) => line.text).join("\n"));
  return lines.map((line, index) => (
    <div key={index} className="numbered-line" data-number={line.number}>
      <code>
        <SourceLine line={line.text} stretches={syntax[index]} />
      </code>
    </div>
  ));
}

function Entry({ name, folder }: { name: string; folder: string }): ReactNode {
  const label = <Literal text={name} />;
  const isFolder = name.endsWith("/");
  return (
    <li>
      {isFolder ? <Folder /> : <File />}
      {isFolder ? label : <FileLink path={folder + name.replace(/@$/, "")}>{label}</FileLink>}
    </li>
  );
}

function content(parsed: Parsed, path: string): ReactNode {
  switch (parsed.kind) {
    case "lines":
      return <Lines path={path} lines={parsed.lines} />;
    case "matches":
      return parsed.files.map(([file, lines]) => (
        <div key={file} className="result-matches">
          <p>
            <FileLink path={file}>
              <Literal text={file} />
            </FileLink>
          </p>
          {lines.map(({ number, text, isMatch }, index) => (
            <div key={index} data-match={isMatch}>
              <span>
                <FileLink path={file} line={number}>
                  {number}
                </FileLink>
              </span>
              <Literal text={text} />
            </div>
          ))}
        </div>
      ));
    case "entries":
      return (
        <ul className="result-entries">
          {parsed.names.map((name, index) => (
            <Entry key={index} name={name} folder={path && `${path}/`} />
          ))}
        </ul>
      );
    case "facts":
      return (
        <dl className="result-facts">
          {parsed.facts.map(([name, value], index) => (
            <Fragment key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
      );
    case "table":
      return (
        <table className="result-table">
          <thead>
            <tr>
              {Object.values(text.columns).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {parsed.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <Literal text={cell} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case "hits":
      return parsed.hits.map(({ title, url, snippet }, index) => {
        const address = webAddress(url);
        return (
          <div key={index} className="result-hit">
            <a href={address?.href} title={address?.href} target="_blank" rel="noopener noreferrer">
              <bdi>{title}</bdi>
            </a>{" "}
            <small>{address?.host}</small>
            <p dir="auto">{snippet}</p>
          </div>
        );
      });
    default:
      return parsed satisfies never;
  }
}

/** `path` is the file that was read or the folder that was listed, and else empty. */
export function ParsedResult({ parsed, path }: { parsed: ParsedOutput; path: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <figure className="result" aria-label={strings.activity.output} tabIndex={0}>
      {content(parsed, path)}
      {parsed.notes.map((note, index) => (
        <p key={index} className="effect-remark">
          {note}
        </p>
      ))}
    </figure>
  );
}
