import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Verbatim } from "./verbatim";

/** Parsing longer text could block the page. */
const MAX_MARKDOWN_CHARS = 50_000;

const renderLink = (href: unknown, children: ReactNode) =>
  typeof href === "string" && /^(https?|mailto):/i.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    children
  );

const renderHeading: Components["h1"] = ({ children }) => <p className="heading">{children}</p>;

// A model's text must not load any resource automatically, and its headings are not part of the page's outline.
const COMPONENTS: Components = {
  a: ({ href, children }) => renderLink(href, children),
  img: ({ src, alt }) => renderLink(src, `Image: ${alt || src}`),
  input: ({ checked }) => (checked ? "☑" : "☐"),
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((name) => [name, renderHeading])),
};

export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  if (text.length > MAX_MARKDOWN_CHARS) return <Verbatim text={text} />;
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
});
