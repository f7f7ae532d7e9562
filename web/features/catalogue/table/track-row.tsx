import { useState } from 'react';
import { Link, useLocation } from 'react-router';
import { Button, Checkbox, Chip, count, Form, Row, Text } from '#web/ui';
import { nameOf, type SingleField, type Track } from '../fields.ts';
import { TagFields, tagListsOf } from '../tag-fields.tsx';
import { InlineCell } from './inline-cell.tsx';
import { useChangeTrack } from './use-change-track.ts';

export const INLINE_FIELDS: SingleField[] = ['bpm', 'durationSeconds', 'key', 'vocals', 'explicit', 'oneStop'];
const MOST_TAGS_SHOWN = 6;

interface TrackRowProps {
  track: Track;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
  onTag: (tag: string) => void;
  /** For a main track. */
  versions?: { count: number; areShown: boolean; toggle: () => void };
  isNested?: boolean;
}

export function TrackRow({ track, isSelected, onSelect, onTag, versions, isNested }: TrackRowProps) {
  const [isTagging, setIsTagging] = useState(false);
  const { search } = useLocation();
  const name = nameOf(track);
  const tags = [...new Set([...track.genres, ...track.moods, ...track.instruments, ...track.tags])];
  return (
    <>
      <tr data-selected={isSelected} data-nested={isNested}>
        <td data-field="select">
          <Checkbox
            hideLabel
            label={`Select ${name}`}
            checked={isSelected}
            onChange={({ target }) => onSelect(target.checked)}
          />
        </td>
        <td data-field="title">
          <Link to={`/catalogue/tracks/${track.id}`} state={{ search }}>
            {name}
          </Link>
          {track.artist && !isNested && (
            <Text muted small>
              {track.artist}
            </Text>
          )}
          {versions && versions.count > 0 && (
            <button type="button" className="cell-action" aria-expanded={versions.areShown} onClick={versions.toggle}>
              {versions.areShown ? 'Hide' : 'Show'} {count(versions.count, 'version')}
            </button>
          )}
        </td>
        <td data-field="tags">
          <Row gap={1}>
            {tags.slice(0, MOST_TAGS_SHOWN).map((tag) => (
              <Chip key={tag} onClick={() => onTag(tag)}>
                {tag}
              </Chip>
            ))}
            {tags.length > MOST_TAGS_SHOWN && <Text as="span" muted small>{`+${tags.length - MOST_TAGS_SHOWN}`}</Text>}
            <button
              type="button"
              className="cell-action"
              aria-expanded={isTagging}
              onClick={() => setIsTagging(!isTagging)}
            >
              {tags.length > 0 ? 'Edit tags' : 'Add tags'}
              <span className="visually-hidden">: {name}</span>
            </button>
          </Row>
        </td>
        {INLINE_FIELDS.map((field) => (
          <InlineCell key={field} track={track} field={field} />
        ))}
      </tr>
      {isTagging && <TagRow track={track} onClose={() => setIsTagging(false)} />}
    </>
  );
}

function TagRow({ track, onClose }: { track: Track; onClose: () => void }) {
  const [lists, setLists] = useState(() => tagListsOf(track));
  const change = useChangeTrack(track.id);
  return (
    <tr className="tag-row">
      <td colSpan={INLINE_FIELDS.length + 3}>
        <Form
          aria-label={`Tags of ${nameOf(track)}`}
          onSubmit={() => change.mutate(lists, { onSuccess: onClose })}
          error={change.error}
        >
          <TagFields value={lists} onChange={setLists} />
          <Row gap={2}>
            <Button type="submit" variant="primary" size="small" busy={change.isPending}>
              Save tags
            </Button>
            <Button variant="quiet" size="small" onClick={onClose}>
              Cancel
            </Button>
          </Row>
        </Form>
      </td>
    </tr>
  );
}
