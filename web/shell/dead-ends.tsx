import { Button, ButtonLink, Page } from '#web/ui';

export function NotFound() {
  return (
    <Page
      width="narrow"
      title="There is no such page"
      lead="If you came from an email, the link may have been cut short."
    >
      <ButtonLink to="/">Go to the first page</ButtonLink>
    </Page>
  );
}

export function Crashed() {
  return (
    <Page
      width="narrow"
      title="This page stopped working"
      lead="Your connection may have dropped, or Faircue may have been updated since you opened it. Whatever you had saved is safe."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Load it again
      </Button>
    </Page>
  );
}
