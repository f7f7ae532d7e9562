import { find } from 'linkifyjs';
import { ExternalLink } from '#web/ui';

/** Someone's text, with the web addresses in it as links that show where they lead. */
export function Linked({ text }: { text: string }) {
  const links = find(text, 'url').filter(({ value }) => /^https?:\/\//i.test(value));
  return (
    <>
      {links.flatMap(({ start, value }, index) => [
        text.slice(links[index - 1]?.end ?? 0, start),
        <ExternalLink key={start} href={value} />,
      ])}
      {text.slice(links.at(-1)?.end)}
    </>
  );
}
