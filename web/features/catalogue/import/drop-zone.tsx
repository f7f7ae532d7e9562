import { type DragEvent, useId, useState } from 'react';
import { Text } from '#web/ui';

interface DropZoneProps {
  title: string;
  button: string;
  accept: string;
  multiple?: boolean;
  disabled: boolean;
  onFiles: (files: Promise<File[]>) => void;
  children: string;
}

export function DropZone({ title, button, onFiles, children, ...input }: DropZoneProps) {
  const id = useId();
  const [isOver, setIsOver] = useState(false);

  function drop(event: DragEvent) {
    event.preventDefault();
    setIsOver(false);
    const { items, files } = event.dataTransfer;
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    onFiles(entries.length > 0 ? filesIn(entries) : Promise.resolve([...files]));
  }

  return (
    <div className="drop-zone" data-over={isOver}>
      <h2>{title}</h2>
      <div id={id}>
        <Text muted>{children}</Text>
      </div>
      <span className="button" aria-hidden>
        {button}
      </span>
      <input
        {...input}
        type="file"
        aria-label={button}
        aria-describedby={id}
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
        onChange={({ target }) => {
          if (target.files?.length) onFiles(Promise.resolve([...target.files]));
          // Otherwise choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </div>
  );
}

async function filesIn(entries: FileSystemEntry[]): Promise<File[]> {
  const found = entries.map((entry) =>
    entry.isDirectory
      ? filesInFolder((entry as FileSystemDirectoryEntry).createReader())
      : new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  );
  return (await Promise.all(found)).flat();
}

/** A reader gives a folder's entries some at a time, and none at the end. */
async function filesInFolder(reader: FileSystemDirectoryReader): Promise<File[]> {
  const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return entries.length > 0 ? [...(await filesIn(entries)), ...(await filesInFolder(reader))] : [];
}
