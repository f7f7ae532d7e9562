import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Row } from './layout.tsx';

interface PageProps {
  /** The heading, and the document's title. */
  title: string;
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
  width?: 'narrow' | 'normal' | 'wide';
  children?: ReactNode;
}

export function Page({ title, eyebrow, lead, actions, back, width = 'normal', children }: PageProps) {
  return (
    <div className="page" data-width={width}>
      <DocumentTitle>{title}</DocumentTitle>
      <header className="heading page-heading">
        <div>
          {back && (
            <Link className="page-back" to={back.to}>
              <span aria-hidden>‹ </span>
              {back.label}
            </Link>
          )}
          {eyebrow && <div className="eyebrow">{eyebrow}</div>}
          <h1>{title}</h1>
          {lead && <div className="page-lead">{lead}</div>}
        </div>
        {actions && <Row gap={2}>{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

export const DocumentTitle = ({ children }: { children: string }) => <title>{`${children} · Faircue`}</title>;

interface SectionProps {
  title?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  level?: 2 | 3;
  id?: string;
  children?: ReactNode;
}

export const Section = (props: SectionProps) => <Block className="section" {...props} />;

export const Card = (props: SectionProps) => <Block className="section card" {...props} />;

function Block({ title, lead, actions, level = 2, children, ...rest }: SectionProps & { className: string }) {
  const Heading = `h${level}` as const;
  return (
    <section {...rest}>
      {title && (
        <div className="heading">
          <div>
            <Heading>{title}</Heading>
            {lead && <div className="muted">{lead}</div>}
          </div>
          {actions && <Row gap={2}>{actions}</Row>}
        </div>
      )}
      {children}
    </section>
  );
}
