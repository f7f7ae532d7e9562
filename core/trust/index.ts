export { screenText } from './screening/screen-text.ts';
