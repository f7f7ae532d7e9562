export const inbound = {};
