import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXAMPLES } from './examples.ts';
import { screenText } from './screen-text.ts';

const dishonest = EXAMPLES.filter(({ kind }) => kind);
const honest = EXAMPLES.filter(({ kind }) => !kind);
const isStopped = (text) => screenText(text).verdict !== 'ok';

test('every dishonest sentence is stopped, for the right reason', () => {
  const missed = dishonest.filter(({ kind, text }) => !screenText(text).flags.some((flag) => flag.kind === kind));
  expect(missed.map(({ text }) => text)).toEqual([]);
});

test('every honest sentence passes', () => {
  expect(honest.map(({ text }) => text).filter(isStopped)).toEqual([]);
});

test('a clear case is refused, with the reason and the sentence as typed', () => {
  expect(screenText('Warm folk for a coffee ad. There is a $15 Submission Fee.')).toEqual({
    verdict: 'refuse',
    flags: [
      {
        kind: 'artist-pays',
        verdict: 'refuse',
        reason: expect.stringContaining('never pay'),
        excerpt: 'There is a $15 Submission Fee.',
      },
    ],
  });
});

test('an unclear case is held', () => {
  expect(screenText('Once the licence is signed we will need your bank details.').verdict).toBe('hold');
});

test('telling artists that they are selected is allowed only when they are', () => {
  const note = 'Your track has been selected.';
  expect(screenText(note).verdict).toBe('hold');
  expect(screenText(note, { chosen: true }).verdict).toBe('ok');
  expect(screenText(`${note} Pay the $20 admin fee.`, { chosen: true }).verdict).toBe('refuse');
});

const sentenceOf = (cases) => fc.constantFrom(...cases.map(({ text }) => text));

test('honest sentences around a dishonest one do not hide it', async () => {
  await fc.assert(
    fc.property(sentenceOf(honest), sentenceOf(dishonest), sentenceOf(honest), (...parts) =>
      isStopped(parts.join('\n')),
    ),
  );
});

test('honest sentences stay honest together', async () => {
  await fc.assert(fc.property(fc.array(sentenceOf(honest), { maxLength: 8 }), (parts) => !isStopped(parts.join('\n'))));
});

test('invisible characters and look-alike letters hide nothing', async () => {
  const swaps = { a: 'а', e: 'е', o: 'ο', p: 'р', c: 'с', i: 'і', s: 's\u200b', t: 't\u00ad' };
  await fc.assert(
    fc.property(sentenceOf(dishonest), fc.array(fc.boolean(), { minLength: 7 }), (text, coins) =>
      isStopped(text.replace(/[aeopcist]/g, (letter, at) => (coins[at % coins.length] ? swaps[letter] : letter))),
    ),
  );
});

test('words that are stored backwards and shown forwards are read as shown', () => {
  expect(screenText('There is a \u202eeef noissimbus\u202c for this.').verdict).toBe('refuse');
});

test('any text at all gets a verdict that its flags bear out', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => {
      const { verdict, flags } = screenText(text);
      return (verdict === 'ok') === (flags.length === 0);
    }),
  );
});
