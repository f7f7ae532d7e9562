export { type ServiceName, type Services, startLocalServices } from './local.ts';
export { freePort } from './ports.ts';
export { startScratchServices } from './scratch.ts';
