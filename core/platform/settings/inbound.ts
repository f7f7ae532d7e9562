import { defineSettings } from './define.ts';

export const inboundSettings = defineSettings({ title: 'Inbound mail', shape: {} });
