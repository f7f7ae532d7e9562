import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '#web/api';
import { useSettled } from './use-settled.ts';

/** Props for a TagInput that completes from the vocabulary. */
export function useTagCompletions() {
  const [text, onType] = useState('');
  const typed = useSettled(text.trim().slice(0, 200), 120);
  const { data = [] } = useQuery(
    api.matching.suggestTags.queryOptions({
      input: { typed },
      enabled: typed.length > 1,
      placeholderData: keepPreviousData,
      staleTime: 'static',
    }),
  );
  return { suggestions: data.map(({ tag }) => tag), onType };
}
