import { ARTIST, POSTER, phrase, SUM } from './rule.ts';

const PAYS_FOR_WHAT_FOLLOWS = phrase`
  ${POSTER} (will |would |can |also |always |gladly |happily |fully |are |is |to |need |(\w+ ){1,7}and )*(pays?|paying|covers?|covering|handles?|absorbs?|bears?|picks? up|takes? care of|funds?|offers?|offering|reimburses?)(?! (you )?back)
  (you|artists?|composers?) (will |would |each )*(receives?|gets?|earns?|(be|are|is) paid)(?! (\w+ ){0,2}back)`;

const PAYS_FOR_WHAT_CAME_BEFORE = phrase`
  (paid|covered|borne|handled|met|absorbed) (for |in full )?by (us|me|production|(the|our) (?!${ARTIST})\w+)
  (paid|payable|goes|go|due) (directly |straight |upfront |in full )?to (you|(the|each|every) (\w+ )?(artist|composer|writer)|artists)
  on us|at our (own )?(cost|expense)|our (cost|responsibility)|(is|are) covered`;

/** Another sum, another subject or a subtraction: past one of these, it is other money that is being paid. */
const OTHER_MONEY = phrase`${SUM} \w.*|${SUM} ,|there|minus|less|just|only|but|after|once|if|however|though|and (you|artists?)|, (you|artists?)`;

/** Whether the money named from `start` to `end` is paid by the poster's side. */
export function posterPays(words: string, start: number, end: number): boolean {
  const before = words.slice(Math.max(0, start - 120), start);
  const payer = [...words.slice(start - before.length, end).matchAll(new RegExp(PAYS_FOR_WHAT_FOLLOWS, 'g'))].at(-1);
  if (payer && !OTHER_MONEY.test(before.slice(payer.index + payer[0].length))) return true;

  const after = words.slice(end, end + 120);
  const passive = PAYS_FOR_WHAT_CAME_BEFORE.exec(after);
  return (
    passive !== null &&
    !/\b(?:but|largesum|and (?:the|a))\b/.test(after.slice(0, passive.index).replace(/^ of largesum/, ''))
  );
}
