import { Chip, Facts, Row } from '#web/ui';

export function ExampleBrief() {
  const reasons = (
    <Row gap={1}>
      <Chip>folk</Chip>
      <Chip>warm</Chip>
      <Chip>acoustic guitar</Chip>
    </Row>
  );
  return (
    <figure className="sleeve">
      <div className="section card">
        <figcaption className="eyebrow">A made-up example</figcaption>
        <p className="sleeve-title">Warm folk for the drive home</p>
        <Facts
          items={[
            ['Use', 'TV drama, closing scene'],
            ['Fee', 'USD 3,000 all-in'],
            ['Rights', '5 years, worldwide'],
            ['Why you', reasons],
          ]}
        />
      </div>
    </figure>
  );
}
