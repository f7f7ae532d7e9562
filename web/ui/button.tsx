import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'normal';
}

type ButtonProps = ButtonLook & ComponentProps<'button'> & { busy?: boolean };

/** While busy it ignores presses but stays enabled, because a disabled button drops the keyboard's focus. */
export function Button({ variant, size, busy, type = 'button', onClick, children, ...rest }: ButtonProps) {
  return (
    <button
      className="button"
      data-variant={variant}
      data-size={size}
      type={type}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <span className="spinner" aria-hidden />}
      {children}
    </button>
  );
}

/** For a download, add `reloadDocument`. */
export function ButtonLink({ variant, size, ...rest }: ButtonLook & LinkProps) {
  return <Link className="button" data-variant={variant} data-size={size} {...rest} />;
}

/** A link that a user gave us. It opens in a new tab, and its host learns nothing of the page it came from. */
export function ExternalLink({ href, children = href, ...rest }: ComponentProps<'a'> & { href: string }) {
  return (
    <a className="typed" href={href} target="_blank" rel="noopener noreferrer nofollow" {...rest}>
      {children}
    </a>
  );
}
