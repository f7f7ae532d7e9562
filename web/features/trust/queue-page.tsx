import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#web/api';
import { Empty, Loaded, Page, Section } from '#web/ui';
import { HeldTextCard } from './held-text-card.tsx';
import { ProfileCard } from './profile-card.tsx';
import { ReportCard } from './report-card.tsx';

export default function QueuePage() {
  const query = useQuery(api.trust.queue.queryOptions({ refetchInterval: 60_000 }));
  return (
    <Page title="Queue" lead="Oldest first. No artist sees a held text or a profile until you approve it.">
      <Loaded
        query={query}
        isEmpty={({ totals }) => Object.values(totals).every((total) => total === 0)}
        empty={<Empty title="Nothing is waiting">We email you when a profile, a held text or a report comes in.</Empty>}
      >
        {({ totals, texts, reports, profiles }) => (
          <>
            <Part
              title="Held texts"
              total={totals.texts}
              cards={texts.map((held) => <HeldTextCard key={held.id} {...held} />)}
            />
            <Part
              title="Profiles to verify"
              total={totals.profiles}
              cards={profiles.map((profile) => <ProfileCard key={profile.id} {...profile} />)}
            />
            <Part
              title="Reports"
              total={totals.reports}
              cards={reports.map((report) => <ReportCard key={report.id} {...report} />)}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Part({ title, total, cards }: { title: string; total: number; cards: ReactNode[] }) {
  if (total === 0) return null;
  return (
    <Section
      title={`${title} (${total.toLocaleString('en')})`}
      lead={total > cards.length && `The oldest ${cards.length} are shown.`}
    >
      {cards}
    </Section>
  );
}
