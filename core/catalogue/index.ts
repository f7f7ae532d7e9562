export { adjustPreferences, loadPreferences, savePreferences, showPreferences } from './preferences.ts';
