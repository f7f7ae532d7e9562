import { defineSettings } from './define.ts';

export const pitchesSettings = defineSettings({ title: 'Pitches', shape: {} });
