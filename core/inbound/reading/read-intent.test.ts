import { expect, it } from 'vitest';
import { asksToStop } from './read-intent.ts';

const asks = (text, links = []) => asksToStop({ subject: '', lines: [{ text, links }], attachments: [] });

it.each([
  'STOP',
  'Please unsubscribe me from this list, thanks.',
  'Please stop sending me these emails',
  'Take me off your mailing list!',
  'Abmelden',
])('"%s" asks for no more mail', (text) => {
  expect(asks(text)).toBe(true);
});

it.each(['Stop the Clocks would fit', 'Please do not unsubscribe me', 'How do I stop these emails for a week?'])(
  '"%s" does not',
  (text) => {
    expect(asks(text)).toBe(false);
  },
);

it('takes "Stop" for a title when a link comes with it', () => {
  expect(asks('Stop', ['https://files.example/stop'])).toBe(false);
});
