import { type KeyboardEvent, useState } from 'react';
import { Chip, type Tone } from './badge.tsx';
import { Field, type FieldProps } from './field.tsx';

interface TagInputProps extends FieldProps {
  value: readonly string[];
  onChange: (tags: string[]) => void;
  /** Offered where they contain what is typed. */
  suggestions?: readonly string[];
  /** Hears what is typed, for suggestions that come from the server. */
  onType?: (text: string) => void;
  placeholder?: string;
  tone?: Tone;
}

const SEPARATOR = /[,;\n]/;
const MOST_OFFERED = 8;

export function TagInput({ value, onChange, suggestions = [], onType, placeholder, tone, ...field }: TagInputProps) {
  const [text, setText] = useState('');
  const [active, setActive] = useState(-1);
  const typed = text.trim().toLowerCase();
  const offered = suggestions
    .filter((tag) => typed && tag.toLowerCase().includes(typed) && !includes(value, tag))
    .slice(0, MOST_OFFERED);

  function type(next: string) {
    setText(next);
    setActive(-1);
    onType?.(next);
  }

  function add(entered: string) {
    const tags = [...value];
    for (const tag of entered.split(SEPARATOR).map((part) => part.trim())) {
      if (tag && !includes(tags, tag)) tags.push(tag);
    }
    if (tags.length > value.length) onChange(tags);
    type('');
  }

  function press(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') add(offered[active] ?? text);
    else if (event.key === 'ArrowDown') setActive(Math.min(active + 1, offered.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, -1));
    else if (event.key === 'Escape' && text) type('');
    else if (event.key === 'Backspace' && !text) onChange(value.slice(0, -1));
    else return;
    event.preventDefault();
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className="control tag-input">
          {value.map((tag) => (
            <Chip key={tag} tone={tone} onRemove={() => onChange(value.filter((other) => other !== tag))}>
              {tag}
            </Chip>
          ))}
          <input
            {...control}
            role="combobox"
            autoComplete="off"
            aria-autocomplete="list"
            aria-expanded={offered.length > 0}
            aria-controls={`${control.id}-options`}
            aria-activedescendant={active < 0 ? undefined : `${control.id}-${active}`}
            placeholder={value.length ? undefined : placeholder}
            value={text}
            onChange={({ target }) => (SEPARATOR.test(target.value) ? add(target.value) : type(target.value))}
            onKeyDown={press}
            onBlur={() => add(text)}
          />
          <div
            className="tag-options"
            id={`${control.id}-options`}
            role="listbox"
            aria-label="Suggestions"
            hidden={!offered.length}
          >
            {offered.map((tag, index) => (
              <div
                key={tag}
                id={`${control.id}-${index}`}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                onMouseDown={(event) => {
                  event.preventDefault();
                  add(tag);
                }}
              >
                {tag}
              </div>
            ))}
          </div>
        </div>
      )}
    </Field>
  );
}

const includes = (tags: readonly string[], tag: string) =>
  tags.some((other) => other.toLowerCase() === tag.toLowerCase());
