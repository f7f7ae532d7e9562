/** For each Latin letter, the Cyrillic, Greek, Armenian and small-capital letters that pass for it. */
const LOOK_ALIKES = {
  a: 'аАαΑɑᴀ',
  b: 'ВЬьвΒβʙ',
  c: 'сСϲᴄ',
  d: 'ԁᴅđ',
  e: 'еЕєΕεᴇ',
  f: 'ꜰƒϜϝғ',
  g: 'ɡɢց',
  h: 'һНнΗʜհ',
  i: 'іІιΙıɪӀ',
  j: 'јЈϳᴊ',
  k: 'кКκΚᴋ',
  l: 'ʟłŁӏ',
  m: 'МмΜᴍ',
  n: 'Νηɴոп',
  o: 'оОοΟσᴏօøØ',
  p: 'рРρΡᴘ',
  q: 'ԛ',
  r: 'ʀг',
  s: 'ѕЅꜱ',
  t: 'ТтΤτᴛ',
  u: 'υμᴜս',
  v: 'νѵᴠ',
  w: 'ԝωᴡ',
  x: 'хХχΧ',
  y: 'уУΥγʏ',
  z: 'Ζᴢ',
};

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);

/** What follows this control is shown backwards. */
const RIGHT_TO_LEFT_OVERRIDE = /\u202e([^\u202c]*)/g;

const BOXED_LETTER = /[\u{1F150}-\u{1F169}\u{1F170}-\u{1F189}\u{1F1E6}-\u{1F1FF}]/gu;

function unbox(letter: string): string {
  const point = letter.codePointAt(0) ?? 0;
  const first = [0x1f1e6, 0x1f170, 0x1f150].find((start) => point >= start) ?? point;
  return String.fromCharCode(97 + point - first);
}

/** Text as the eye takes it: lower case, with no accents, invisible characters or letters from other scripts. */
export function plainLetters(text: string): string {
  return text
    .replace(RIGHT_TO_LEFT_OVERRIDE, (_, stored) => [...stored].reverse().join(''))
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(BOXED_LETTER, unbox)
    .replace(/\P{ASCII}/gu, (letter) => LATIN.get(letter) ?? letter)
    .toLowerCase();
}
