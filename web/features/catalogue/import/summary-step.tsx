import { ButtonLink, Row, Section } from '#web/ui';
import { Findings, Tally } from './findings.tsx';
import type { TrackImport } from './wizard.tsx';

export function SummaryStep({ record }: { record: TrackImport }) {
  return (
    <Section
      title="Import finished"
      lead="Tags are what briefs are matched to, so tracks with few of them are the next thing to look at."
    >
      <Tally tally={record.outcome} />
      <Row gap={2}>
        <ButtonLink variant="primary" to="/catalogue">
          Open the catalogue
        </ButtonLink>
        <ButtonLink to="/catalogue?lacks=tags">Tag what needs it</ButtonLink>
      </Row>
      <Findings record={record} kinds={['rejected', 'doubted']} />
    </Section>
  );
}
