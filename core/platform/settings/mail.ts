import { defineSettings } from './define.ts';

export const mailSettings = defineSettings({ title: 'Mail', shape: {} });
