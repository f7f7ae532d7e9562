import type { Rendered } from './render-mail.tsx';

/** At most how many bytes a mail's two parts take once they are quoted-printable. */
export function sizeOnTheWire({ html, text }: Rendered): number {
  const parts = html + text;
  const escaped = Buffer.byteLength(parts.replace(/[ -<>-~]+/g, ''));
  // An escape turns one byte into three, and a line of as few as 50 can end in a soft break of three more.
  return Math.ceil((Buffer.byteLength(parts) + 2 * escaped) * 1.06);
}
