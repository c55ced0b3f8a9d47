import { Square, SquareCheck } from "lucide-react";
import { createElement, Fragment, lazy, type ReactNode, Suspense } from "react";
import { CopyButton } from "../controls/copy-button.tsx";
import { Source } from "../diff/source.tsx";
import { strings } from "../strings.ts";
import { FileLink } from "../viewer/file-link.tsx";
import { referenceIn, splitAtReferences } from "../viewer/references.ts";
import { Link, Picture } from "./links.tsx";
import type { MarkdownNode } from "./parser.ts";

const Formula = lazy(async () => ({ default: (await import("./formula.tsx")).Formula }));

const text = strings.reading;
/** The only elements that a token can ask for by name. None gets an attribute from the text. */
const PLAIN_TAGS = /^(?:p|h[1-6]|blockquote|ul|thead|tbody|tr|strong|em|s)$/;
const TASK = /^\[([ xX])\] /;
const ALIGNMENTS = ["left", "center", "right"] as const;

/** A long block of code comes in several nodes. */
export function CodeBlock({ nodes }: { nodes: readonly MarkdownNode[] }): ReactNode {
  const language = /^[\w+#.-]{1,30}/.exec(nodes[0]?.token.info.trim() ?? "")?.[0] ?? "";
  const parts = nodes.map(({ token }) => token.content);
  return (
    <div className="code-block" dir="ltr">
      <div className="code-head">
        <small>{language}</small>
        <CopyButton label={text.copyCode} text={() => parts.join("").replace(/\n$/, "")} />
      </div>
      <Scroller label={text.code}>
        {parts.map((part, index) => part && <Source key={index} path={language} text={part} />)}
      </Scroller>
    </div>
  );
}

function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which the keyboard must be able to do
    <figure className="sideways" aria-label={label} tabIndex={0}>
      {children}
    </figure>
  );
}

function words(content: string): ReactNode {
  if (!/\S[./\\]\S/.test(content)) return content;
  return splitAtReferences(content).map(({ text, file }, index) =>
    file ? (
      <FileLink key={index} {...file}>
        {text}
      </FileLink>
    ) : (
      text
    ),
  );
}

function plainTextOf({ token, children }: MarkdownNode): string {
  return children.length > 0 ? children.map(plainTextOf).join("") : token.content;
}

function withFirstText(node: MarkdownNode, change: (content: string) => string): MarkdownNode {
  const [first, ...rest] = node.children;
  if (first) return { ...node, children: [withFirstText(first, change), ...rest] };
  return { ...node, token: Object.assign(Object.create(node.token), { content: change(node.token.content) }) };
}

function listItem(node: MarkdownNode): ReactNode {
  const start = node.children[0]?.children[0]?.children[0]?.token;
  const mark = start?.type === "text" ? TASK.exec(start.content)?.[1] : undefined;
  if (!mark) return <li>{drawAll(node.children, false)}</li>;
  const [Icon, label] = mark === " " ? [Square, text.taskOpen] : [SquareCheck, text.taskDone];
  return (
    <li className="task">
      <Icon role="img" aria-label={label} />
      {drawAll(withFirstText(node, (content) => content.replace(TASK, "")).children, false)}
    </li>
  );
}

function drawAll(nodes: readonly MarkdownNode[], isInLink: boolean): ReactNode {
  return nodes.map((node, index) => <Fragment key={index}>{draw(node, isInLink)}</Fragment>);
}

/** Inside a link nothing else can be clicked. */
export function draw(node: MarkdownNode, isInLink: boolean = false): ReactNode {
  const { token, children } = node;
  const { type, tag, content } = token;
  const attribute = (name: string): string => String(token.attrGet(name) ?? "");
  const inner = (): ReactNode => drawAll(children, isInLink);
  switch (type) {
    case "text":
      return isInLink ? content : words(content);
    case "inline":
      return inner();
    // Models, like people in a chat, mean the line breaks that they write.
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    case "code_inline": {
      const file = isInLink ? undefined : referenceIn(content);
      return <code>{file ? <FileLink {...file}>{content}</FileLink> : content}</code>;
    }
    case "fence":
    case "code_block":
      return <CodeBlock nodes={[node]} />;
    case "link_open":
      return <Link href={attribute("href")}>{drawAll(children, true)}</Link>;
    case "image": {
      const description = children.map(plainTextOf).join("");
      if (isInLink) return strings.transcript.image(description);
      return <Picture source={attribute("src")} description={description} />;
    }
    case "maths":
    case "maths_display":
    case "maths_block": {
      const formula = content && (
        <Suspense fallback={<span className="formula-coming">{content}</span>}>
          <Formula tex={content} isDisplay={type !== "maths"} />
        </Suspense>
      );
      return formula && type === "maths_block" ? <Scroller label={text.formula}>{formula}</Scroller> : formula;
    }
    case "footnote":
      return <sup>{content}</sup>;
    case "ordered_list_open":
      return <ol start={Number(attribute("start") || 1)}>{inner()}</ol>;
    case "list_item_open":
      return listItem(node);
    case "table_open":
      return (
        <Scroller label={text.table}>
          <table>{inner()}</table>
        </Scroller>
      );
    case "th_open":
    case "td_open": {
      const textAlign = ALIGNMENTS.find((side) => attribute("style").endsWith(side));
      return createElement(type === "th_open" ? "th" : "td", { style: { textAlign } }, inner());
    }
    default:
      return PLAIN_TAGS.test(tag) ? createElement(tag, null, inner()) : content;
  }
}
