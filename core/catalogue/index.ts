export { applyTracks } from './apply-tracks.ts';
export { adjustPreferences, loadPreferences, savePreferences, showPreferences } from './preferences.ts';
export { readCatalogue } from './reading/read-catalogue.ts';
export { insertTracks } from './store-tracks.ts';
