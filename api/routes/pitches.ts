export const pitches = {};
