import { defineSettings } from './define.ts';

export const matchingSettings = defineSettings({ title: 'Matching', shape: {} });
