export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (moment: Date, milliseconds: number) => new Date(moment.getTime() + milliseconds);
export const before = (moment: Date, milliseconds: number) => after(moment, -milliseconds);
