import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { api } from '#web/api';
import { Card, Disclosure, Loaded, Page, Select } from '#web/ui';
import './previews.css';

export default function PreviewsPage() {
  const previews = useQuery(api.mail.previews.queryOptions());
  const [params, setParams] = useSearchParams({ kind: 'digest' });
  return (
    <Page title="Mail previews" lead="Every mail that this site can send, filled with invented data.">
      <Loaded query={previews}>
        {(all) => {
          const shown = all.find(({ kind }) => kind === params.get('kind')) ?? all[0];
          return (
            <>
              <Select
                label="Mail"
                options={all.map(({ kind }) => ({ value: kind, label: kind }))}
                value={shown?.kind}
                onChange={({ target }) => setParams({ kind: target.value }, { replace: true })}
              />
              {shown && (
                <Card title={shown.subject}>
                  <iframe
                    key={shown.kind}
                    className="mail-preview"
                    title="As HTML"
                    src={`/api/mail-previews/${shown.kind}`}
                  />
                  <Disclosure summary="As plain text">
                    <pre className="mail-preview-text">{shown.text}</pre>
                  </Disclosure>
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
