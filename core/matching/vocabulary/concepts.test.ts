import { expect, test } from 'vitest';
import { CONCEPTS, LISTS } from './concepts.ts';
import { COMMONPLACE } from './instruments.ts';
import { findUnits } from './units.ts';
import { glue } from './words.ts';

const lines = Object.values(LISTS).flatMap((list) => list.trim().split('\n'));
const spellingsOf = (line) =>
  line
    .split('|')[0]
    .split(',')
    .map((written) => written.replace('*', '').trim());
const meanings = (text) => findUnits(text).map((unit) => unit.concept?.name ?? unit.key);

test('every family and relative is the name of a concept', () => {
  const named = [...CONCEPTS.values()].flatMap(({ broader, related }) => [...broader, ...related]);
  expect([...named, ...COMMONPLACE].filter((name) => !CONCEPTS.has(name))).toEqual([]);
});

test('no spelling is listed twice', () => {
  const spellings = Map.groupBy(lines.flatMap(spellingsOf), glue);
  expect([...spellings.values()].filter((same) => same.length > 1)).toEqual([]);
});

test('every spelling is read as its own concept', () => {
  const misread = lines.map(spellingsOf).flatMap((all) => all.filter((written) => meanings(written).join() !== all[0]));
  expect(misread).toEqual([]);
});

test.each([
  ['HipHop', ['hip hop']],
  ['hip-hop', ['hip hop']],
  ['doublebass', ['double bass']],
  ['Upright Bass', ['double bass']],
  ['R&B', ['rnb']],
  ["rock'n'roll", ['rock and roll']],
  ['Drum & Bass', ['drum and bass']],
  ['drums, bass', ['drums', 'bass']],
  ['poprock', ['pop', 'rock']],
  ['Forró', ['brazilian']],
  ["80's", ['80s']],
  ['trumpets', ['trumpet']],
  ['triumphantly', ['triumphant']],
  ['darker', ['dark']],
  ['organic organ', ['organic', 'organ']],
  ['hurdy gurdies', ['hurdi', 'gurdi']],
])('“%s” means %j', (text, expected) => {
  expect(meanings(text)).toEqual(expected);
});

test.each([
  ['accoustic', 'acoustic'],
  ['saxaphone', 'saxophone'],
  ['euforic', 'euphoric'],
  ['femail', 'female'],
  ['regae', 'reggae'],
  ['pinao', 'piano'],
  ['rythmic', 'rhythmic'],
  ['orchestal', 'orchestral'],
  ['ambiant', 'ambient'],
  ['guitr', 'guitar'],
  ['upbet', 'upbeat'],
  ['eletronic', 'electronic'],
  ['uplifing', 'uplifting'],
  ['agressive', 'aggressive'],
  ['cinamatic', 'cinematic'],
])('“%s” is corrected to “%s”', (typed, corrected) => {
  expect(findUnits(typed).map((unit) => unit.text)).toEqual([corrected]);
});

test('ordinary words are not taken for misspelt musical ones', () => {
  const words = `trace county mental horse money coffee bottle grudge window letter sister
    expensive bedrock lighthouse corner partner station contract planet tractor doctor garden market garbage marble sweat diner
    flight bridge launch spirit supper matter chapter hammer bitter poster shower paper rubber table pressure
    information conversation location weather father mother number summary medical personnel`;
  const corrected = words.split(/\s+/).filter((word) => findUnits(word)[0]?.concept);
  expect(corrected).toEqual([]);
});
