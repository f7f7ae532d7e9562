export { SERVICE_NAMES, type ServiceOptions, type Services, startLocalServices } from './local.ts';
export { freePort, isFree } from './ports.ts';
export { startScratchServices } from './scratch.ts';
export { keepSecret, keptSecret } from './secrets.ts';
