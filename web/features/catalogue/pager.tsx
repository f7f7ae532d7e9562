import { Button, Row, Text } from '#web/ui';

export function Pager({ page, pages, onChange }: { page: number; pages: number; onChange: (page: number) => void }) {
  if (pages <= 1) return null;
  return (
    <Row justify="center">
      <Button size="small" disabled={page <= 1} onClick={() => onChange(page - 1)}>
        Previous
      </Button>
      <Text as="span" muted small>
        Page {page.toLocaleString('en')} of {pages.toLocaleString('en')}
      </Text>
      <Button size="small" disabled={page >= pages} onClick={() => onChange(page + 1)}>
        Next
      </Button>
    </Row>
  );
}
