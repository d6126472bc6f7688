import { isValidElement, type ReactElement } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

const Heading: Components['h1'] = ({ children }) => <h4>{children}</h4>;

const COMPONENTS: Components = {
  h1: Heading,
  h2: ({ children }) => <h4 data-major="">{children}</h4>,
  h3: Heading,
  pre: ({ children }) =>
    isValidElement<{ className?: string }>(children) && children.props.className === 'language-mermaid' ? (
      <details>
        <summary className="tl-muted">A Mermaid diagram, which GitHub draws</summary>
        <pre>{children}</pre>
      </details>
    ) : (
      <pre>{children}</pre>
    ),
  // Fetching an image would tell its host who is reading.
  img: ({ alt }) => <span>[image: {alt}]</span>,
  a: ({ href, children }) => (
    <a className="tl-link" href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
};

/** HTML in the text is shown as text. */
export default function Markdown({ text }: { text: string }): ReactElement {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
}
