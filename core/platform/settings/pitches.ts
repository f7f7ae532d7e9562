import { defineSettings, whole } from './define.ts';

export const pitchesSettings = defineSettings({
  title: 'Pitches',
  shape: {
    PITCH_UNDO_SECONDS: whole(0, 86_400)
      .default(600)
      .describe('How long a supervisor can undo a decision. The artist learns nothing of it until then.'),
  },
  local: { PITCH_UNDO_SECONDS: '60' },
});
