import { useTeam } from '#web/shell';
import { Page } from '#web/ui';
import { CatalogueAdvice } from '../matching/catalogue-advice.tsx';

export default function WantedPage() {
  return (
    <Page
      title="What briefs ask for"
      lead="Add a tag only where it is true of the track. A supervisor will listen."
      back={{ to: '/catalogue', label: 'Catalogue' }}
    >
      <CatalogueAdvice teamId={useTeam('artist').id} />
    </Page>
  );
}
