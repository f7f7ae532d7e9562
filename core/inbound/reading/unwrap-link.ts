const MAX_WRAPPINGS = 6;

/** Gateways and redirectors that carry the link in a parameter, by their host and path. */
const PARAMETERS: [RegExp, string][] = [
  [/(^|\.)safelinks\.protection\.(outlook\.com|office365\.us|partner\.outlook\.cn)\//, 'url'],
  [/^(www\.)?google\.[a-z.]+\/url$/, 'q'],
  [/^(www\.)?google\.[a-z.]+\/url$/, 'url'],
  [/^(www\.)?youtube\.com\/redirect$/, 'q'],
  [/^lm?\.(facebook|instagram|messenger)\.com\//, 'u'],
  [/^linkprotect\.cudasvc\.com\//, 'a'],
  [/\.trendmicro\.com\/wis\/clicktime\//, 'url'],
  [/^clicktime\.(symantec|cloud\.postoffice)\.(com|net)\//, 'u'],
  [/^protect\d*\.(fireeye|trellix)\.com\//, 'u'],
  [/\.vadesecure\.com\//, 'u'],
  [/^urldefense\.proofpoint\.com\/v1\//, 'u'],
  [/^linklock\.titanhq\.com\//, 'url'],
  [/(^|\.)(mailanyone\.net|emailprotection\.link|mailtrack\.io|gate\.sc)\//, 'url'],
  [/^(deref-[a-z-]+\.[a-z.]+|3c\.(gmx\.net|web\.de))\//, 'redirectUrl'],
];

const GATEWAY_HOST =
  /(^|\.)(mimecast(protect)?\.com|hornetsecurity\.com|mailcontrol\.com|inky\.com|emailprotection\.link|ct\.sendgrid\.net|urldefense\.(com|us|proofpoint\.com)|safelinks\.protection\.outlook\.com)$/;

/** The link as it was before mail gateways rewrote it. Nothing is fetched. */
export function unwrapLink(link: string): string {
  let current = link;
  for (let wrapping = 0; wrapping < MAX_WRAPPINGS; wrapping++) {
    const inner = unwrapOnce(current);
    if (!inner || !/^https?:\/\//i.test(inner) || !URL.canParse(inner)) break;
    current = inner.replace(/[\s\p{Cc}]/gu, encodeURIComponent);
  }
  return current;
}

/** Whether the link still leads to a gateway, which keeps the real address to itself. */
export function isSealed(link: string): boolean {
  return GATEWAY_HOST.test(URL.parse(link)?.hostname ?? '');
}

function unwrapOnce(link: string): string | null | undefined {
  const url = URL.parse(link);
  if (!url) return null;
  const place = url.hostname + url.pathname;
  const parameter = PARAMETERS.find(([where, name]) => where.test(place) && url.searchParams.has(name));
  if (parameter) return decode(new RegExp(`[?&]${parameter[1]}=([^&]*)`).exec(url.search)?.[1]);
  if (/^urldefense\.[a-z.]+\/v2\//.test(place)) {
    return decode(url.searchParams.get('u')?.replaceAll('-', '%').replaceAll('_', '/'));
  }
  if (/^urldefense\.[a-z.]+\/v3\//.test(place)) return unwrapProofpoint3(link);
  if (/^(protect\.checkpoint\.com|(checkpoint\.)?url(-protection)?\.(avanan\.click|com))\/v\d/.test(place)) {
    return /___(.+)___\./.exec(link)?.[1];
  }
  if (url.hostname === 'secure-web.cisco.com') return decode(url.pathname.split('/')[2]);
  if (url.hostname.endsWith('.awstrack.me')) return decode(url.pathname.split('/')[2]);
  if (url.hostname.endsWith('.protection.sophos.com')) return fromBase64(url.searchParams.get('u') ?? '');
  return null;
}

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Each `*` stands for one character kept after the link, and `**A`, `**B` … for runs of two, three and so on. */
function unwrapProofpoint3(link: string): string | undefined {
  const [, inner, kept = ''] = /\/v3\/__(.+?)__;([\w-]*)/.exec(link) ?? [];
  const characters = [...fromBase64(kept)];
  return inner
    ?.replace(/^(https?:)\/(?!\/)/, '$1//')
    .replace(/\*(?:\*([\w-]))?/g, (_, run?: string) =>
      characters.splice(0, run ? RUN_LENGTHS.indexOf(run) + 2 : 1).join(''),
    );
}

const fromBase64 = (text: string) => Buffer.from(text, 'base64url').toString();

function decode(text: string | undefined): string | undefined {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return undefined;
  }
}
