import { Link } from 'react-router';
import { canAmend } from '#core/contract/pitch-rules';
import { shortName } from '#core/contract/pitch-words';
import type { Outputs } from '#web/api';
import { Badge, LocalTime, Stack, Text } from '#web/ui';
import { StateBadge } from './state-badge.tsx';
import './pitches.css';

export function PitchList({
  pitches,
  nameBriefs,
}: Pick<Outputs['pitches']['list'], 'pitches'> & { nameBriefs?: boolean }) {
  return (
    <ul className="ruled-list">
      {pitches.map((pitch) => (
        <li key={pitch.id}>
          <Stack gap={1}>
            <Link to={`/pitches/${pitch.id}`}>
              <strong>{shortName(pitch)}</strong>
            </Link>
            <Text small muted>
              {nameBriefs && `${pitch.briefName} · `}
              <LocalTime value={pitch.createdAt} format="date" />
            </Text>
            {canAmend(pitch.state) && !pitch.rightsConfirmed && (
              <div>
                <Badge tone="warning">Rights not confirmed</Badge>
              </div>
            )}
          </Stack>
          <StateBadge state={pitch.state} />
        </li>
      ))}
    </ul>
  );
}
