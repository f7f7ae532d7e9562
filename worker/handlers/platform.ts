import { forgetSpentThrottles } from '#core/platform/throttle';
import { every } from '../handler.ts';

export default [every(600, 'forget-spent-throttles', forgetSpentThrottles)];
