export { matchBrief } from './match-brief.ts';
export { rankCatalogue } from './rank-catalogue.ts';
export { readBrief } from './reading/read-brief.ts';
export { indexStatus } from './search/index-state.ts';
export { rebuildIndex } from './search/rebuild-index.ts';
export { syncIndex } from './search/sync-index.ts';
