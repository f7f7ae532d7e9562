import { defineSettings } from './define.ts';

export const trustSettings = defineSettings({ title: 'Trust', shape: {} });
