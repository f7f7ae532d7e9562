import type { Config } from '#core/platform/config';

export const reviewUrl = (config: Config, briefId: string, pitchId?: string) =>
  `${config.PUBLIC_URL}/briefs/${briefId}/review${pitchId ? `?pitch=${pitchId}` : ''}`;
