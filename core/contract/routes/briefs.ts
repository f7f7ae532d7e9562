export const briefs = {};
