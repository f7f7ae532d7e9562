import { defineSettings } from './define.ts';

export const operationsSettings = defineSettings({ title: 'Operations', shape: {} });
