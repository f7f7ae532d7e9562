import { forgetExpired } from '#core/accounts';
import { every } from '../handler.ts';

export default [every(3600, 'forget-expired-sign-ins', forgetExpired)];
