/** `count(1200, 'pitch', 'pitches')` is "1,200 pitches". */
export const count = (amount: number, one: string, many = `${one}s`) =>
  `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
