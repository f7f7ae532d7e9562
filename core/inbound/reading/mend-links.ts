/** Mail programs that wrap plain text do it between these widths. */
const [NARROWEST, WIDEST] = [64, 80];

/** Joins the links that a mail program broke across lines. */
export function mendLinks(text: string): string {
  const lines: string[] = [];
  let width = 0;
  for (const line of text.replace(/<https?:\/\/[^<>\s]+(?:\n[> ]*[^<>\s]+){1,20}>/g, unbreak).split('\n')) {
    const [, marks = '', rest = ''] = /^([> ]*)(.*)$/s.exec(line) ?? [];
    const above = lines.at(-1) ?? '';
    const wasCut = width >= NARROWEST && width <= WIDEST && /https?:\/\/\S+$/.test(above);
    if (wasCut && marks.includes('>') === above.startsWith('>') && continuesLink(rest)) lines[lines.length - 1] += rest;
    else lines.push(line);
    width = line.length;
  }
  return lines.join('\n');
}

const unbreak = (link: string) => link.replace(/\n[> ]*/g, '');

/** The rest of a link is no word, no address and no link of its own. */
function continuesLink(line: string): boolean {
  const [first = '', ...others] = line.trimEnd().split(' ');
  if (!/^[\w%&=?/.~+#!$*;-]+$/.test(first) || /^(www\.|[a-z\d.-]+\.[a-z]{2,}\/)/i.test(first)) return false;
  if (/\w=|%[\dA-F]{2}/.test(first)) return true;
  return (
    !others.length && /[a-z]/i.test(first) && /[a-z]\d|\d[a-z].*\d|\w[/_]\w.*[-_/.\d]|\.(wav|mp3|aiff?)$/i.test(first)
  );
}
