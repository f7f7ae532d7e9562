export { SERVICE_NAMES, type ServiceName, type ServiceOptions, type Services, startLocalServices } from './local.ts';
export { freePort, isFree, LOOPBACK } from './ports.ts';
export { startScratchServices } from './scratch.ts';
export { keepSecret, keptSecret } from './secrets.ts';
